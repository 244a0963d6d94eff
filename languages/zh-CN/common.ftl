language-name = 简体中文

between-sentences = { "" }
between-items = 、
list-and = { $others } 和 { $last }
list-or = { $others } 或 { $last }
