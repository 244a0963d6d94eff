use egui::Event;

use super::*;
use crate::window::focus::Focus;
use crate::window::input::{AppInput, InputRouter, RoutingContext};
use crate::window::keymap::Keymap;
use crate::window::keys::Action;
use crate::window::menu::Menu;
use crate::workspace::Preferences;

/// The three rows of letters, as browsers name their places.
const PLACES: &str = "KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP BracketLeft BracketRight \
    KeyA KeyS KeyD KeyF KeyG KeyH KeyJ KeyK KeyL Semicolon Quote \
    KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma Period Slash";
const AMERICAN: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,./";
const FRENCH: &str = "azertyuiop^$qsdfghjklmùwxcvbn,;:!";
const GERMAN: &str = "qwertzuiopü+asdfghjklöäyxcvbnm,.-";
const DVORAK: &str = "',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz";
const RUSSIAN: &str = "йцукенгшщзхъфывапролджэячсмитьбю.";
const GREEK: &str = ";ςερτυθιοπ[]ασδφγηξκλ΄'ζχψωβνμ,./";

/// Each layout, with the letters that its users take its keys for.
const LAYOUTS: [(&str, &str); 6] = [
    (AMERICAN, AMERICAN),
    (FRENCH, FRENCH),
    (GERMAN, GERMAN),
    (DVORAK, DVORAK),
    (RUSSIAN, AMERICAN),
    (GREEK, AMERICAN),
];

const CTRL: Modifiers = Modifiers::CTRL.plus(Modifiers::COMMAND);

#[derive(Debug, PartialEq)]
enum Effect {
    Action(Action),
    InEgui(egui::Key),
}

fn down(keyboard: &mut Keyboard, key: &str, code: &str, modifiers: Modifiers) -> InputEvent {
    keyboard.down(KeyStroke::in_browser(key, code, modifiers), modifiers)
}

fn effects(inputs: impl IntoIterator<Item = InputEvent>, focus: Focus) -> Vec<Effect> {
    let mut router = InputRouter::default();
    for input in inputs {
        router.push(input);
    }
    let mut effects = Vec::new();
    while router.has_waiting() {
        let (egui_input, routed) = router.route(RoutingContext {
            has_prompt: false,
            focus,
            widget: None,
            is_teaching: false,
            keymap: &Keymap::without_rules(&Preferences::default()),
        });
        for routed in routed {
            if let AppInput::Action(action) = routed {
                effects.push(Effect::Action(action));
            }
        }
        for event in egui_input.events {
            if let Event::Key {
                key, pressed: true, ..
            } = event
            {
                effects.push(Effect::InEgui(key));
            }
        }
    }
    effects
}

/// What each key of a layout does, beside the letter that its users take it for.
fn each_key(modifiers: Modifiers, focus: Focus, check: impl Fn(char, Vec<Effect>)) {
    for (labels, letters) in LAYOUTS {
        assert_eq!(labels.chars().count(), PLACES.split_whitespace().count());
        let keys = PLACES.split_whitespace().zip(labels.chars());
        for ((code, label), letter) in keys.zip(letters.chars()) {
            let input = down(
                &mut Keyboard::default(),
                &label.to_string(),
                code,
                modifiers,
            );
            check(letter, effects([input], focus));
        }
    }
}

#[test]
fn shortcuts_follow_the_letters_and_no_other_key_edits() {
    each_key(CTRL, Focus::Code, |letter, mut effects| {
        // The size of the code is no edit, and egui has no shortcuts on punctuation.
        effects.retain(|effect| match effect {
            Effect::Action(action) => !matches!(action, Action::Zoom(_)),
            Effect::InEgui(key) => Key::named(key.name()).is_letter(),
        });
        let expected = match letter {
            's' => vec![Effect::Action(Action::Save)],
            'a' | 'c' | 'v' | 'x' | 'y' | 'z' => {
                let key = egui::Key::from_name(&letter.to_string()).unwrap();
                vec![Effect::InEgui(key)]
            }
            _ => vec![],
        };
        assert_eq!(effects, expected, "Ctrl+{letter}");
    });
}

#[test]
fn the_games_keys_follow_the_letters() {
    each_key(Modifiers::NONE, Focus::Game, |letter, effects| {
        let opens_modes = effects == [Effect::Action(Action::Menu(Menu::Modes))];
        assert_eq!(opens_modes, letter == 'm');
        assert_eq!(effects == [Effect::Action(Action::StepBack)], letter == ',');
    });
}

#[test]
fn alt_gr_is_no_shortcut() {
    let polish_s = down(&mut Keyboard::default(), "s", "KeyS", CTRL | Modifiers::ALT);
    assert_eq!(
        effects([polish_s], Focus::Code),
        [Effect::InEgui(egui::Key::S)]
    );
}

#[test]
fn a_key_keeps_its_name_under_shift() {
    let mut dvorak = Keyboard::default();
    let inputs = [
        down(&mut dvorak, ",", "KeyW", Modifiers::NONE),
        dvorak.up(Key::named("W"), Modifiers::SHIFT),
        down(&mut dvorak, "<", "KeyW", Modifiers::SHIFT),
    ];
    for input in inputs {
        let (InputEvent::KeyDown(key, _) | InputEvent::KeyUp(key, _)) = input else {
            panic!("{input:?} is no key");
        };
        assert_eq!(key.name(), "Comma");
    }
}

#[test]
fn a_mac_saves_twice_though_it_never_says_that_the_key_came_up() {
    let command = Modifiers::MAC_CMD | Modifiers::COMMAND;
    let mut keyboard = Keyboard::default();
    let inputs = [(); 2].map(|()| down(&mut keyboard, "s", "KeyS", command));
    let saves = [(); 2].map(|()| Effect::Action(Action::Save));
    assert_eq!(effects(inputs, Focus::Code), saves);
}

#[test]
fn the_keypads_enter_is_enter() {
    let enter = InputEvent::KeyDown(Key::named("KpEnter"), Modifiers::NONE);
    assert_eq!(
        effects([enter], Focus::Code),
        [Effect::InEgui(egui::Key::Enter)]
    );
}

#[test]
fn a_browsers_keys_get_the_names_of_the_settings_file() {
    for (key, code, name) in [
        ("ArrowLeft", "ArrowLeft", "Left"),
        ("ArrowUp", "Numpad8", "Up"),
        ("Enter", "", "Enter"),
        (" ", "Space", "Space"),
        ("é", "Digit2", "Key2"),
        ("+", "NumpadAdd", "KpAdd"),
        ("Shift", "ShiftLeft", "LeftShift"),
        ("Meta", "MetaRight", "RightSuper"),
        ("Dead", "BracketLeft", "LeftBracket"),
        ("Dead", "KeyY", Key::UNKNOWN),
        ("Unidentified", "", Key::UNKNOWN),
    ] {
        let stroke = KeyStroke::in_browser(key, code, Modifiers::NONE);
        assert_eq!(Keyboard::default().name(&stroke).name(), name);
    }
}
