## scripts/modes/sums.lua

lua-sums-label = Sums
lua-sums-summary = Times tables: eat the right answer.
lua-sums-comment-try-7 = try {"{"} 7 {"}"}
lua-sums-comment-try-a-b-a = try a .. " + " .. b, a + b
lua-sums-comment-clear-of-the-question = clear of the question
lua-sums-comment-by-a-wrong-answer = by a wrong answer to this question
lua-sums-comment-the-wrong-answers-are = The wrong answers are right for a sum that is nearly the same.
lua-sums-text-sums = Sums
# The question is such as "3 × 4".
lua-sums-text-question-is-not-answer = { $question } is not { $answer }
lua-sums-text-right-of-count-right = { $right } of { $count } right first time
lua-sums-text-sum = Sum
lua-sums-text-done = Done
lua-sums-text-done-of-count = { $done } of { $count }
lua-sums-name-answer = answer
