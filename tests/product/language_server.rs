//! The files that `moonsnake new` writes, put to the real lua-language-server.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

use crate::helpers::Folder;

struct Server(Child, BufReader<ChildStdout>);

impl Server {
    fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = "2.0".into();
        let text = message.to_string();
        write!(
            self.0.stdin.as_ref().unwrap(),
            "Content-Length: {}\r\n\r\n{text}",
            text.len()
        )
        .unwrap();
    }

    fn ask(&mut self, method: &str, params: Value) -> String {
        self.send(json!({ "id": 1, "method": method, "params": params }));
        loop {
            let header: Vec<String> = self
                .1
                .by_ref()
                .lines()
                .map(Result::unwrap)
                .take_while(|it| !it.is_empty())
                .collect();
            let mut body = vec![
                0;
                header[0]
                    .trim_start_matches("Content-Length: ")
                    .parse()
                    .unwrap()
            ];
            self.1.read_exact(&mut body).unwrap();
            let message: Value = serde_json::from_slice(&body).unwrap();
            if message["id"] == 1 && message["method"].is_null() {
                return message["result"].to_string();
            }
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn server(folder: &Folder) -> Command {
    folder.run("new .").succeeds();
    let mut command = Command::new("lua-language-server");
    command
        .current_dir(&folder.0)
        .arg("--logpath")
        .arg(folder.path(".log"));
    command
}

#[test]
#[ignore = "needs lua-language-server"]
fn it_passes_a_new_folder_and_flags_wrong_values() {
    let folder = Folder::with(&[]);
    let mut command = server(&folder);
    assert!(
        command
            .args(["--check", "."])
            .output()
            .unwrap()
            .status
            .success()
    );
    folder.write("rules.lua", "rules.walls = 'warp'\nrules.speed = 'fast'\nfunction rules.on_eat(snake) snake:gorw(1) end\nrules.sped = 3");
    let report = String::from_utf8(command.output().unwrap().stdout).unwrap();
    assert!(
        (1..=4).all(|line| report.contains(&format!("rules.lua:{line}:"))),
        "{report}"
    );
}

#[test]
#[ignore = "needs lua-language-server"]
fn it_completes_names_and_shows_their_docs() {
    let folder = Folder::with(&[]);
    let mut child = server(&folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let output = BufReader::new(child.stdout.take().unwrap());
    let mut server = Server(child, output);
    let root = format!("file://{}", folder.0.path().display());
    let document = json!({ "uri": format!("{root}/rules.lua"), "languageId": "lua", "version": 1,
        "text": "rules.walls = 'wrap'\nfunction rules.on_eat(eater)\n  eater:\nend\nrules." });
    server.ask("initialize", json!({ "rootUri": root, "capabilities": {} }));
    server.send(json!({ "method": "initialized", "params": {} }));
    server
        .send(json!({ "method": "textDocument/didOpen", "params": { "textDocument": document } }));
    for (method, line, character, words) in [
        ("completion", 4, 6, "food_count"),
        ("completion", 2, 8, "respawn"),
        ("hover", 0, 8, "What an edge does"),
    ] {
        let place = json!({ "textDocument": document, "position": { "line": line, "character": character } });
        // It answers before it has read the folder, so the first answers may be empty.
        let mut answers = (0..200).map(|_| {
            std::thread::sleep(std::time::Duration::from_millis(100));
            server.ask(&format!("textDocument/{method}"), place.clone())
        });
        assert!(answers.any(|answer| answer.contains(words)), "{words}");
    }
}
