//! The files that `moonsnake new` writes, put to the real lua-language-server.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::helpers::Folder;

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Server {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl Server {
    fn start(folder: &Folder) -> Self {
        let mut command = server(folder);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let output = BufReader::new(process.stdout.take().unwrap());
        Self { process, output }
    }

    fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = "2.0".into();
        let text = message.to_string();
        let input = self.process.stdin.as_mut().unwrap();
        write!(input, "Content-Length: {}\r\n\r\n{text}", text.len()).unwrap();
    }

    fn receive(&mut self) -> Value {
        let lines = self.output.by_ref().lines().map(Result::unwrap);
        let header: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
        let length = header[0].trim_start_matches("Content-Length: ");
        let mut body = vec![0; length.parse().unwrap()];
        self.output.read_exact(&mut body).unwrap();
        serde_json::from_slice(&body).unwrap()
    }

    fn ask(&mut self, method: &str, params: Value) -> String {
        self.send(json!({ "id": 1, "method": method, "params": params }));
        loop {
            let message = self.receive();
            if message["id"] == 1 && message["method"].is_null() {
                return message["result"].to_string();
            }
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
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
fn a_new_folder_has_no_code_for_an_editor_to_run() {
    let folder = Folder::with(&[]);
    folder.run("new .").succeeds();
    assert!(!folder.read(".luarc.json").contains("plugin"));
    assert!(!folder.path(".moonsnake/plugin.lua").exists());
}

#[test]
#[ignore = "needs lua-language-server"]
fn it_passes_a_new_folder_and_flags_wrong_names() {
    let folder = Folder::with(&[]);
    let mut command = server(&folder);
    command.args(["--check", "."]);
    assert!(command.output().unwrap().status.success());
    folder.write(
        "rules.lua",
        "function rules.on_eat(snake) snake:gorw(1) end\nrules.sped = 3",
    );
    let report = String::from_utf8(command.output().unwrap().stdout).unwrap();
    assert!(
        (1..=2).all(|line| report.contains(&format!("rules.lua:{line}:"))),
        "{report}"
    );
}

#[test]
#[ignore = "needs lua-language-server"]
fn it_completes_names_and_shows_their_docs() {
    let folder = Folder::with(&[]);
    let mut server = Server::start(&folder);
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
        ("hover", 0, 8, "What happens at the edge"),
    ] {
        let place = json!({ "textDocument": document, "position": { "line": line, "character": character } });
        // It answers before it has read the folder, so the first answers may be empty.
        let deadline = Instant::now() + PATIENCE;
        let method = format!("textDocument/{method}");
        while !server.ask(&method, place.clone()).contains(words) {
            assert!(Instant::now() < deadline, "no answer has `{words}`");
        }
    }
}
