## scripts/modes/sums.lua

lua-sums-label = 口算
lua-sums-summary = 练乘法口诀：吃掉正确的答案。
lua-sums-comment-try-7 = 试试 {"{"} 7 {"}"}
lua-sums-comment-try-a-b-a = 试试 a .. " + " .. b, a + b
lua-sums-comment-clear-of-the-question = 别挡住题目
lua-sums-comment-by-a-wrong-answer = 这道题是不是已经答错过
lua-sums-comment-the-wrong-answers-are = 错误的答案，来自和这道题很像的另一道题。
lua-sums-text-sums = 口算
lua-sums-text-question-is-not-answer = { $question } 不等于 { $answer }
lua-sums-text-right-of-count-right = { $count } 道题里，有 { $right } 道一次就答对了
lua-sums-text-sum = 题目
lua-sums-text-done = 已完成
lua-sums-text-done-of-count = { $done } / { $count }
lua-sums-name-answer = 答案
