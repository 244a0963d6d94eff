//! How a call from Lua finds the script that it belongs to.

use std::cell::RefCell;
use std::rc::Rc;

use mlua::Lua;

use super::Host;

/// The host of the script that is using a sandbox now. A sandbox serves one script after another.
///
/// A function that scripts call in their loops keeps a clone of this, which saves it a search.
#[derive(Clone, Default)]
pub struct CurrentHost(Rc<RefCell<Option<Rc<Host>>>>);

impl CurrentHost {
    pub fn add_to(lua: &Lua) {
        lua.set_app_data(Self::default());
    }

    pub fn of(lua: &Lua) -> Self {
        let current = lua.app_data_ref::<Self>();
        current.expect("each of our sandboxes has one").clone()
    }

    #[inline]
    pub fn get(&self) -> Rc<Host> {
        let host = self.0.borrow().clone();
        host.expect("only a script with a host runs")
    }

    pub(super) fn set(&self, host: Option<Rc<Host>>) {
        self.0.replace(host);
    }
}
