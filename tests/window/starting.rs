//! A window that cannot open says why, where it can be read.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use super::screen::Screen;

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn missing_opengl_is_told_in_a_dialog_when_there_is_no_terminal() {
    let screen = Screen::new(640, 480);
    screen.write("zenity", "#!/bin/sh\necho \"$@\" >dialog\n");
    fs::set_permissions(screen.path("zenity"), Permissions::from_mode(0o755)).unwrap();
    let usual_path = std::env::var("PATH").unwrap();

    // `setsid` takes the terminal away, and Mesa is told of a driver that it does not have.
    let mut command = screen.command("setsid --wait", "");
    command.env(
        "PATH",
        format!("{}:{usual_path}", screen.path("").display()),
    );
    command.env("GALLIUM_DRIVER", "none");
    assert_eq!(command.status().unwrap().code(), Some(1));

    assert!(screen.read("log").contains("The window needs OpenGL 2"));
    screen.wait_for("a dialog", |screen| {
        screen.read("dialog").contains("needs OpenGL 2")
    });
}
