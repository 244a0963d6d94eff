//! The page's end: it sorts the messages from JavaScript, and opens the window when it can.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use super::client::WorkerClient;
use super::messages::{BrowserSettings, ToPage, WorkerRole};
use super::shell::Shell;
use super::store::BrowserStore;
use super::{glyphs, host};
use crate::language::Language;
use crate::window::{AppSetup, Incoming, NamedFile, ShellCapabilities};
use crate::workspace::{WriteError, last_mode, users_language};

thread_local! {
    static PAGE: RefCell<Page> = RefCell::default();
}

#[unsafe(no_mangle)]
extern "C" fn page_receive(header_bytes: usize) {
    let (message, body) = host::take_message(header_bytes);
    PAGE.with_borrow_mut(|page| page.receive(message, body));
}

#[derive(Default)]
struct Page {
    store: BrowserStore,
    client: WorkerClient,
    capabilities: Option<ShellCapabilities>,
    /// `None` until the session's first frame has come.
    shell: Option<Shell>,
    /// The messages that came for the window before it opened.
    early: Vec<(ToPage, Vec<u8>)>,
    arriving_files: Vec<NamedFile>,
}

impl Page {
    fn receive(&mut self, message: ToPage, body: Vec<u8>) {
        match (message, &mut self.shell) {
            (ToPage::Start(settings), _) => self.start(settings),
            (ToPage::Stored { path, changed }, _) => self.store.take_in_file(&path, &body, changed),
            (ToPage::Removed { path }, _) => self.store.take_in_removal(&path),
            (ToPage::NotStored { path, reason }, _) => self
                .store
                .take_in_failure(WriteError::new(&path, io::Error::other(reason))),
            (ToPage::Clashed { path }, _) => self.store.take_in_failure(WriteError::clash(&path)),
            (ToPage::Checkpoint, _) => self.client.take_in_checkpoint(&body),
            (ToPage::News { from }, _) => {
                self.client.take_in_news(from, &body);
                self.open_window();
            }
            (
                ToPage::WorkerDied {
                    role: WorkerRole::Jobs,
                },
                _,
            ) => self.client.restart_jobs(),
            (
                ToPage::WorkerDied {
                    role: WorkerRole::Session,
                },
                _,
            ) => self.client.restart_session(),
            (ToPage::File { name }, _) => self.arriving_files.push(NamedFile { name, bytes: body }),

            (ToPage::Draw(_), None) => {}
            (message, None) => self.early.push((message, body)),

            (ToPage::Draw(screen), Some(shell)) => shell.draw(screen),
            (ToPage::Input { input }, Some(shell)) => shell.take_input(input),
            (ToPage::Reader { request }, Some(shell)) => shell.take_request(request),
            (ToPage::OpenFiles, Some(shell)) => {
                let files = std::mem::take(&mut self.arriving_files);
                shell.app.receive(Incoming::Files(files));
            }
            (ToPage::OpenLink { link }, Some(shell)) => shell.app.receive(Incoming::Link(link)),
            (ToPage::StorageLasts, Some(shell)) => shell.app.note_that_storage_lasts(),
            (ToPage::KeepDrafts, Some(shell)) => shell.app.keep_drafts(),
            (ToPage::Tell { notice }, Some(shell)) => shell.app.tell(notice.message()),
        }
    }

    fn start(&mut self, settings: BrowserSettings) {
        Language::nearest_to(settings.language_in_address)
            .unwrap_or_else(|| users_language(&self.store, settings.languages))
            .make_current();
        self.capabilities = Some(ShellCapabilities {
            page_address: Some(settings.address),
            can_save_page: true,
            may_erase_storage: true,
            downloads_folder: None,
            is_touch_screen: settings.is_touch_screen,
        });
        self.client.open(last_mode::read(&self.store));
    }

    fn open_window(&mut self) {
        let Some(frame) = self.client.newest_frame() else {
            return;
        };
        let Some(capabilities) = self.capabilities.take() else {
            return;
        };
        let setup = AppSetup {
            client: Box::new(self.client.clone()),
            frame,
            store: Rc::new(self.store.clone()),
            // Every message from the storage is followed by a frame.
            waker: Box::new(|| {}),
            install_fonts: glyphs::install,
            is_teaching: false,
            record: None,
            capabilities,
        };
        self.shell = Some(Shell::new(setup, self.client.clone()));
        for (message, body) in std::mem::take(&mut self.early) {
            self.receive(message, body);
        }
    }
}
