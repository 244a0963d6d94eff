//! What a Chinese class hands in is understood, whatever language the teacher reads.

use super::classes::*;
use crate::helpers::Folder;

const BOTH_PUPILS: &str = "张三: yes, 李小明: no";

#[test]
fn a_chinese_list_may_be_laid_out_in_any_usual_way() {
    for text in [
        "张三：YES\n李小明：NO",
        "张三：YES，李小明：NO。",
        "张三（YES）\n【李小明】NO",
        "YES（张三）\nNO李小明",
        "张三\n第七课的作业：YES\n李小明\n新版作业：NO",
        "#接龙\n1. 张三 YES\n2.李小明NO",
        "1、张三：YES\n2、李小明：NO",
        "张三的作业：YES\n李小明的游戏 NO",
        "姓名：张三 链接：YES\n姓名：李小明\n链接：NO",
        "张三\n2027年1月8日 9时01分\n老师好，这是我的作业：YES\n李小明\n请看！\nNO",
        "发件人：张三 <z@s.example>\n主题：第七课\nYES\n发件人: 李小明<l@s.example>\nNO",
        "名字,链接\n张三,YES\n李小明,NO",
        "序号,提交时间,班级,学号,作品名称,姓名,作业链接\n1,2027/1/8 9:01,七年级1班,A01,大蛇,张三,YES\n2,2027/1/8 9:02,七年级1班,A02,小蛇,李小明,NO",
        "时间\t姓名\t用户名\t链接\n2027年1月8日\t张三\tzs\tYES\n2027年1月8日\t李小明\tlxm\tNO",
    ] {
        assert_eq!(listed(text).table(), BOTH_PUPILS, "{text}");
    }
}

#[test]
fn namesakes_are_told_apart_by_number_or_class_and_the_later_answer_counts() {
    for heading in ["学号", "班级"] {
        let text = format!("{heading},姓名,链接\n1,张三,YES\n2,张三,NO");
        assert_eq!(listed(&text).table(), "张三: yes, 张三 (2): no");
    }
    let afternoon_first =
        "提交时间,姓名,链接\n2027/1/8 下午2:00:00,张三,YES\n2027/1/8 上午9:00:00,张　三,NO";
    assert_eq!(listed(afternoon_first).table(), "张三: yes");
}

#[test]
fn a_csv_from_a_chinese_excel_is_read() {
    let text = with_links("姓名,链接\r\n张三,YES\r\n李小明,NO\r\n");
    let (bytes, ..) = encoding_rs::GBK.encode(&text);
    let marked = marked(&[("问卷.csv", &bytes)]);
    assert_eq!(marked.table(), BOTH_PUPILS);
    assert_eq!(marked.problem_of("张三"), "");
}

#[test]
fn copies_and_second_downloads_name_no_new_pupil() {
    let (first, second) = (handed_in(WRONG, "张三"), handed_in(RIGHT, "张三"));
    let downloads = marked(&[("张三.zip", &first), ("张三（1）.zip", &second)]);
    assert_eq!(downloads.table(), "张三: yes");

    let author = r#"{"version":1,"author":"张三"}"#.as_bytes();
    let copies = marked(&[
        ("班/张三 - 副本/rules.lua", RIGHT),
        ("班/张三 - 副本/moonsnake.json", author),
        ("班/李小明/rules - 副本/rules.lua", WRONG),
    ]);
    assert_eq!(copies.table(), BOTH_PUPILS);
}

#[test]
fn the_command_gives_the_same_marks_in_chinese_and_knows_its_sheet_in_either_language() {
    let folder = Folder::with(&[("goals.lua", GOALS), ("class/李小明.lua", "")]);
    folder.write("class/links.txt", with_links("张三：YES\n王五：NO"));
    let mark = |options: &str| folder.run(&format!("mark goals.lua class {options}"));

    let english = mark("--json").lines();
    let chinese = mark("--json --language zh-CN").lines();
    assert!(
        english
            .iter()
            .map(|row| &row["met"])
            .eq(chinese.iter().map(|row| &row["met"]))
    );
    assert_eq!(chinese[0]["from"], "class/links.txt 第 1 行");
    assert_eq!(chinese[1]["problem"], "`李小明.lua` 是空的。");

    mark("--output marks.csv --language zh-CN").succeeds();
    // Excel needs the byte order mark to read the file as UTF-8.
    let heading = "\u{feff}姓名,The speed is 9,完成数,错误,作者,来源\r\n张三,1,1,";
    assert!(folder.read("marks.csv").starts_with(heading));
    mark("--output marks.csv").succeeds();
    assert!(folder.read("marks.csv").starts_with("\u{feff}name,"));
}
