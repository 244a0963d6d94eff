//! Says in HTML and ARIA what an AccessKit node is.

use egui::accesskit::{Action, AriaCurrent, Node, Orientation, Role, Toggled};

use super::element::{Element, ElementId, Tag};

/// What a node becomes in the document.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// It only lays others out, so its children take its place.
    Wrapper,
    Text,
    Field(Tag),
    /// A real slider, which a screen reader can set without keys.
    Range,
    /// An element with this role, whose name is the text in it.
    Worded(&'static str),
    /// An element with this role, whose name is an attribute.
    Labelled(&'static str),
}

impl Kind {
    pub fn of(node: &Node, has_name: bool) -> Self {
        use Kind::{Field, Labelled, Range, Text, Worded, Wrapper};
        let is_clickable = node.supports_action(Action::Click);
        match node.role() {
            Role::TextRun | Role::ScrollBar => Wrapper,
            Role::MultilineTextInput => Field(Tag::Textarea),
            Role::TextInput | Role::SearchInput => Field(Tag::Input),
            Role::Slider if node.supports_action(Action::SetValue) => Range,

            Role::Button | Role::DefaultButton | Role::ColorWell | Role::DisclosureTriangle => {
                Worded("button")
            }
            Role::Alert => Worded("alert"),
            Role::Cell => Worded("cell"),
            Role::CheckBox => Worded("checkbox"),
            Role::ColumnHeader => Worded("columnheader"),
            Role::GridCell => Worded("gridcell"),
            Role::Heading => Worded("heading"),
            Role::Link => Worded("link"),
            Role::ListBoxOption | Role::MenuListOption => Worded("option"),
            Role::ListItem => Worded("listitem"),
            Role::MenuItem => Worded("menuitem"),
            Role::MenuItemCheckBox => Worded("menuitemcheckbox"),
            Role::MenuItemRadio => Worded("menuitemradio"),
            Role::RadioButton => Worded("radio"),
            Role::RowHeader => Worded("rowheader"),
            Role::Status => Worded("status"),
            Role::Switch => Worded("switch"),
            Role::Tab => Worded("tab"),
            Role::Tooltip => Worded("tooltip"),

            // A screen reader passes the arrows on to an application, and keeps them otherwise.
            Role::Canvas if node.supports_action(Action::Focus) => Labelled("application"),
            Role::Application => Labelled("application"),
            Role::AlertDialog => Labelled("alertdialog"),
            Role::ComboBox => Labelled("combobox"),
            Role::Dialog => Labelled("dialog"),
            Role::Figure => Labelled("figure"),
            Role::Grid => Labelled("grid"),
            Role::List => Labelled("list"),
            Role::ListBox => Labelled("listbox"),
            Role::Menu => Labelled("menu"),
            Role::Meter => Labelled("meter"),
            Role::ProgressIndicator => Labelled("progressbar"),
            Role::RadioGroup => Labelled("radiogroup"),
            Role::Row => Labelled("row"),
            Role::Slider => Labelled("slider"),
            Role::SpinButton => Labelled("spinbutton"),
            Role::Table => Labelled("table"),
            Role::TabList => Labelled("tablist"),
            Role::TabPanel => Labelled("tabpanel"),
            Role::Toolbar => Labelled("toolbar"),

            _ if !has_name => Wrapper,
            Role::Canvas | Role::Image => Labelled("img"),
            Role::Splitter => Labelled("separator"),
            Role::Pane | Role::Region => Labelled("region"),
            Role::Label | Role::Unknown if is_clickable => Worded("button"),
            Role::Label | Role::Paragraph | Role::Code => Text,
            _ => Labelled("group"),
        }
    }
}

/// Makes a node's element, apart from its children.
pub fn element(node: &Node, kind: Kind, name: &str) -> Element {
    let mut element = Element::default();
    let label = Some(name).filter(|name| !name.is_empty());
    match kind {
        Kind::Wrapper => {}
        Kind::Text => element.text = name.into(),
        Kind::Field(tag) => {
            element.tag = tag;
            let hint = node.placeholder().filter(|hint| !hint.is_empty());
            element.set_if_some("aria-label", label.or(hint));
            element.set_if_some("placeholder", hint);
            element.set_if_some("readonly", node.is_read_only().then_some(""));
        }
        Kind::Range => {
            element.set_if_some("aria-label", label);
            add_range(&mut element, node);
        }
        Kind::Worded(role) => {
            element.set("role", role);
            element.text = name.into();
        }
        Kind::Labelled(role) => {
            element.set("role", role);
            element.set_if_some("aria-label", label);
            add_value(&mut element, node, role);
        }
    }
    add_focus(&mut element, node);
    add_states(&mut element, node, kind);
    let description = node.description().filter(|words| !words.is_empty());
    element.set_if_some("aria-description", description);
    element.set_if_some("aria-roledescription", node.role_description());
    element.set_if_some("aria-keyshortcuts", node.keyboard_shortcut().map(shortcut));
    element.set_if_some("lang", node.language());
    element
}

fn add_range(element: &mut Element, node: &Node) {
    element.tag = Tag::Input;
    element.set("type", "range");
    element.set_if_some("min", node.min_numeric_value());
    element.set_if_some("max", node.max_numeric_value());
    match node.numeric_value_step() {
        Some(step) => element.set("step", step),
        None => element.set("step", "any"),
    }
    element.set_if_some("value", node.numeric_value());
    element.set_if_some("aria-valuetext", node.value());
}

fn add_value(element: &mut Element, node: &Node, role: &str) {
    match role {
        "slider" | "spinbutton" | "progressbar" | "meter" | "separator" => {
            element.set_if_some("aria-valuenow", node.numeric_value());
            element.set_if_some("aria-valuemin", node.min_numeric_value());
            element.set_if_some("aria-valuemax", node.max_numeric_value());
            element.set_if_some("aria-valuetext", node.value());
        }
        _ => element.text = node.value().unwrap_or_default().into(),
    }
}

fn add_focus(element: &mut Element, node: &Node) {
    if node.supports_action(Action::Focus) {
        element.set("tabindex", if node.is_disabled() { -1 } else { 0 });
    } else if matches!(node.role(), Role::Dialog | Role::AlertDialog) {
        element.set("tabindex", -1);
    }
    let descendant = node.active_descendant().map(ElementId);
    element.set_if_some("aria-activedescendant", descendant);
    let controlled = node.controls().first().copied().map(ElementId);
    element.set_if_some("aria-controls", controlled);
}

fn add_states(element: &mut Element, node: &Node, kind: Kind) {
    let selected = node.is_selected().map(Toggled::from);
    let is_on = node.toggled().or(selected).map(|toggled| match toggled {
        Toggled::False => "false",
        Toggled::True => "true",
        Toggled::Mixed => "mixed",
    });
    match kind {
        Kind::Worded("button") => element.set_if_some("aria-pressed", is_on),
        Kind::Worded("option" | "tab" | "gridcell") => element.set_if_some("aria-selected", is_on),
        Kind::Worded("checkbox" | "radio" | "switch" | "menuitemcheckbox" | "menuitemradio") => {
            element.set("aria-checked", is_on.unwrap_or("false"));
        }
        Kind::Worded("heading") => element.set("aria-level", node.level().unwrap_or(2)),
        // All speech goes through one live region, so that nothing is said twice.
        Kind::Worded("alert" | "status") => element.set("aria-live", "off"),
        _ => {}
    }
    if matches!(kind, Kind::Field(_)) {
        element.set_if_some("aria-autocomplete", node.auto_complete().map(|_| "list"));
    } else {
        element.set_if_some("aria-expanded", node.is_expanded());
    }
    let orientation = node.orientation().map(|orientation| match orientation {
        Orientation::Horizontal => "horizontal",
        Orientation::Vertical => "vertical",
    });
    element.set_if_some("aria-orientation", orientation);
    let is_current = node.aria_current().map(|how| how != AriaCurrent::False);
    element.set_if_some("aria-current", is_current);
    element.set_if_some("aria-disabled", node.is_disabled().then_some(true));
    // AccessKit counts from 0.
    let position = node.position_in_set().map(|index| index + 1);
    element.set_if_some("aria-posinset", position);
    element.set_if_some("aria-setsize", position.and(node.size_of_set()));
}

/// ARIA has its own names for some keys.
fn shortcut(keys: &str) -> String {
    match keys {
        "Esc" => "Escape".into(),
        _ => keys.replace("Ctrl+", "Control+"),
    }
}
