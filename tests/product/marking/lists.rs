//! Lists of names and links, as forms, mail programs and people write them.

use moonsnake::workspace::class;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::classes::*;

#[test]
fn a_list_may_be_laid_out_in_any_usual_way() {
    for text in [
        "Name,Link\nAda Smith,YES\nAda Jones,NO\n",
        "\u{feff}Name;Link\r\nAda Smith;YES\r\n\r\nAda Jones;NO",
        "Ada Smith\tYES\rAda Jones\tNO\r",
        "Ada Smith | YES\nAda Jones | NO",
        "Ada Smith: YES\nAda Jones - <NO>",
        "1. Ada Smith YES\n2. Ada Jones (NO)",
        "Ada Smith,YES\nAda Jones NO",
        "YES Ada Smith\nNO Ada Jones",
        "Link,Pupil\nYES,Ada Smith\nNO,Ada Jones",
        "Ada Smith\nYES\n\nAda Jones\nNO\n",
        "YES\nAda Smith\nNO\nAda Jones\n",
        "Ada Smith\n8 Jan 9:01\nHere is mine: YES\nAda Jones\n8 Jan 9:05\nNO",
        "\"Timestamp\",\"Your name\",\"Link\"\r\n\"2027/01/08 9:01\",\"Ada Smith\",\"YES\"\r\n\"2027/01/08 9:02\",\"Ada Jones\",\"NO\"\r\n",
        "Timestamp,Username,First name,Surname,Class,Link,Was it hard?\n1/8/2027 9:01:07,a@s.example,Ada,Smith,7b,YES,\"No,\nnot very\"\n1/8/2027 9:02:00,j@s.example,Ada,Jones,7b,here it is NO,yes",
        "Lesson 1,,\nID,Name,Your name,Link\n1,Ada Smith,ada,YES\n2,Ada Jones,Ada Jones,NO",
        "Aikaleima,Oppilas,Linkki\n2027/01/08 9:01:07 AM GMT+1,Ada Smith,YES\n2027/01/08 9:02:07 AM GMT+1,Ada Jones,NO",
    ] {
        assert_eq!(listed(text).table(), BOTH, "{text}");
    }
    assert_eq!(
        listed("Smith, Ada;YES\nJones, Ada;NO").table(),
        "Jones, Ada: no, Smith, Ada: yes"
    );
    assert_eq!(listed("Ada Smith YES\n").table(), "Ada Smith: yes");
}

#[test]
fn a_link_that_mail_has_wrapped_is_joined_wherever_it_breaks() {
    let wrapped = |line: &str, width: usize, start: &str| {
        let line = with_links(line).into_bytes();
        let pieces = line
            .chunks(width)
            .map(|piece| format!("{start}{}\n", str::from_utf8(piece).unwrap()));
        pieces.collect::<String>()
    };
    for width in 20..120 {
        let beside = wrapped("Ada Smith YES", width, "") + &wrapped("Ada Jones NO", width, "");
        let above = format!(
            "> Bo\n{}> Cy\n{}",
            wrapped("YES", width, "> "),
            wrapped("NO", width, "> ")
        );
        for (text, wanted) in [(beside, BOTH), (above, "Bo: yes, Cy: no")] {
            let marked = Marked::of(class::gather_pasted(&text));
            assert_eq!(
                (&*marked.table(), marked.skipped.len()),
                (wanted, 0),
                "{text}"
            );
        }
    }
}

#[test]
fn a_link_that_a_scanner_has_rewritten_is_found() {
    let yes = with_links("YES");
    let scanned = |address: &str| {
        let encoded = utf8_percent_encode(address, NON_ALPHANUMERIC);
        format!("https://scanner.example/?url={encoded}&data=05%7C02")
    };
    let proofpoint_2 = utf8_percent_encode(&yes, NON_ALPHANUMERIC)
        .to_string()
        .replace("%2F", "_")
        .replace('%', "-");
    for address in [
        scanned(&yes),
        scanned(&scanned(&yes)),
        format!("https://scanner.example/v2/url?u={proofpoint_2}&d=DwM"),
        format!(
            "https://scanner.example/v3/__{}__;Iw!!abc$",
            yes.replace('#', "*")
        ),
    ] {
        let text = format!("Ada Smith {address}\nAda Jones {}", with_links("NO"));
        assert_eq!(
            Marked::of(class::gather_pasted(&text)).table(),
            BOTH,
            "{address}"
        );
    }
}

#[test]
fn every_line_of_a_list_has_a_row_or_is_skipped() {
    let marked = listed(
        "Homework for this week\nAda Smith YES\n\nAda Jones https://docs.example/1\nCy\nBo NO\n",
    );
    assert_eq!(marked.table(), "Ada Jones: no, Ada Smith: yes, Bo: no");
    assert!(
        marked
            .problem_of("Ada Jones")
            .contains("holds no Moonsnake game")
    );
    assert_eq!(marked.skipped, ["links.txt, line 1", "links.txt, line 5"]);

    let marked = listed("Name,Link\n\nCy,\nBo,YES\n");
    assert_eq!(marked.table(), "Bo: yes, Cy: no");
    assert_eq!(
        [0, 1].map(|row| marked.rows[row].from.message().to_string()),
        ["links.txt, line 4", "links.txt, line 3"]
    );
}

#[test]
fn of_a_pupils_lines_the_last_counts_and_namesakes_both_stay() {
    let marked = listed("Name,Link\nZoë,NO\nBo,YES\nzoe\u{308},YES\nBo,oops\n");
    assert_eq!(marked.table(), "Bo: yes, zoë: yes");
    assert_eq!(
        marked.skipped,
        [
            "links.txt, line 1",
            "links.txt, line 2",
            "links.txt, line 5"
        ]
    );
    let namesakes = listed("Email,Name,Link\na@s.example,Sam,YES\nb@s.example,Sam,NO");
    assert_eq!(namesakes.table(), "Sam: yes, Sam (2): no");
}

#[test]
fn links_in_a_web_page_are_found() {
    let html = with_links(
        "<html><style>td { color: red }</style><table>\n<tr><th>Name</th><th>Link</th></tr>\n\
         <tr><td>Ren&eacute;e&nbsp;Smith</td><td><div><a href=\"YES\">https://school.example/moo…</a></div></td></tr>\n\
         <tr><td>Ada Jones</td><td>NO</td></tr></table>",
    );
    assert_eq!(
        marked(&[("sheet.html", html.as_bytes())]).table(),
        "Ada Jones: no, Renée Smith: yes"
    );
}

#[test]
fn a_name_is_told_from_the_other_lines_of_a_mail_or_a_chat() {
    for text in [
        "From: Ada Smith <a@s.example>\nTo: Ms Teacher <t@s.example>\nSubject: Snake\n\nHi Miss,\nYES\nThanks,\nAda\n\n\
         From: Ada Jones\nSubject: Snake\n\nNO",
        "Ada Smith <a@s.example>\n9:00 AM (2 hours ago)\nto me\n\nYES\n\nAda Jones <j@s.example>\nto me\nNO",
        "Ada Smith\nDone\nYES\n\nAda Jones\nDone\nNO",
        "Ada Smith\nYay\nYES\n\nAda Jones\nYay\nNO",
    ] {
        assert_eq!(listed(text).table(), BOTH, "{text}");
    }
    assert_eq!(
        listed("Ada Smith\nNguyen The Anh YES\nTran The Vinh\nNO").table(),
        "Nguyen The Anh: yes, Tran The Vinh: no"
    );
    let own_file = with_links("Space worm\nYES");
    assert_eq!(
        marked(&[("Ada Smith.txt", own_file.as_bytes())]).table(),
        "Ada Smith: yes"
    );
}

#[test]
fn a_guessed_name_says_so_and_neither_merges_rows_nor_hides_an_author() {
    let in_doubt = listed("Year 7\nYES\nAda\nNO\nBo");
    assert!(
        in_doubt
            .rows
            .iter()
            .all(|row| in_doubt.problem_of(&row.name).contains("a guess"))
    );
    assert_eq!(
        listed("YES\nAda\nNO\nBo\nYES").table(),
        "Ada: yes, Bo: no, my-lesson1: yes"
    );

    let alike = with_links("Ada\nGood Work\nYES\nBo\nGood Work\nNO");
    assert_eq!(class::gather_pasted(&alike).submissions.len(), 2);
    let signed = [(RIGHT, "Ada Smith"), (WRONG, "Ada Jones")].map(|(rules, author)| {
        format!("Ada\nGood Work\n{}\n", link_to(&game(rules, Some(author))))
    });
    assert_eq!(
        Marked::of(class::gather_pasted(&signed.concat())).table(),
        BOTH
    );
}

#[test]
fn a_forms_other_columns_are_no_part_of_a_name() {
    for (heading, cells) in [
        (
            "Your name,Your name [Score],Your name [Feedback]",
            "Ada #,-- / 0,",
        ),
        ("Name,Your name,Points - Your name", "Ada #,Addy,0"),
        ("Name,What is your name?", ",Ada #"),
        ("Your name,Name of your partner", "Ada #,Bo Li"),
        ("Your name,What did you name your snake?", "Ada #,Slither"),
        ("Who are you?,What was hard?", "Ada #,the loop"),
        ("Name,First name,Surname", "Ada #,Ada,#"),
        ("Prénom,Nom", "Ada,#"),
    ] {
        let [smith, jones] = ["Smith", "Jones"].map(|surname| cells.replace('#', surname));
        let text = format!("{heading},Link\n{smith},YES\n{jones},NO");
        assert_eq!(listed(&text).table(), BOTH, "{heading}");
    }
    assert_eq!(
        listed("Email,Class,Link\nada@s.example,7B,YES\nbo@s.example,7B,NO").table(),
        "ada@s.example: yes, bo@s.example: no"
    );
}

#[test]
fn a_number_or_a_class_tells_namesakes_apart_and_a_forms_own_id_does_not() {
    let both = "Sam: yes, Sam (2): no";
    assert_eq!(
        listed("Student ID,Name,Link\n101,Sam,YES\n102,Sam,NO").table(),
        both
    );
    assert_eq!(
        listed("Class,Name,Link\n7A,Sam,YES\n7B,Sam,NO").table(),
        both
    );
    assert_eq!(
        listed("ID,Class,Name,Link\n1,7a,Sam,NO\n2,7 A,Sam,YES").table(),
        "Sam: yes"
    );
}

#[test]
fn the_later_answer_counts_however_the_sheet_is_sorted() {
    for (earlier, later) in [
        ("1/8/2027 9:05:00", "1/9/2027 9:01:00"),
        ("30/01/2027 09:05", "02/02/2027 09:01"),
        ("31.12.2026 09:05:00", "04.01.2027 09:01:00"),
        (
            "2027/01/08 11:05:00 AM GMT+1",
            "2027/01/08 1:01:00 PM GMT+1",
        ),
    ] {
        let [first, second] = [format!("{earlier},Ada,NO"), format!("{later},Ada,YES")];
        for rows in [format!("{first}\n{second}"), format!("{second}\n{first}")] {
            assert_eq!(
                listed(&format!("Timestamp,Name,Link\n{rows}")).table(),
                "Ada: yes",
                "{rows}"
            );
        }
    }
}
