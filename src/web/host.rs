//! How a message gets in or out. It is a header in JSON, and a body of bytes that may be empty.

use std::cell::RefCell;

use serde::Serialize;
use serde::de::DeserializeOwned;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Copies the message, and acts on it only once the module has returned.
    fn post_message(header: *const u8, header_bytes: usize, body: *const u8, body_bytes: usize);
}

thread_local! {
    /// The incoming message: a header, and straight after it a body.
    static INBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

pub fn post(header: &impl Serialize) {
    post_with_body(header, &[]);
}

pub fn post_with_body(header: &impl Serialize, body: &[u8]) {
    let header = serde_json::to_vec(header).expect("a header is plain data");
    // SAFETY: both slices outlive the call, which only reads them.
    unsafe { post_message(header.as_ptr(), header.len(), body.as_ptr(), body.len()) };
}

/// Where JavaScript is to write the next message.
#[unsafe(no_mangle)]
extern "C" fn inbox(bytes: usize) -> *mut u8 {
    INBOX.set(vec![0; bytes]);
    INBOX.with_borrow_mut(Vec::as_mut_ptr)
}

pub fn take_message<Header: DeserializeOwned>(header_bytes: usize) -> (Header, Vec<u8>) {
    let mut header = INBOX.take();
    let body = header.split_off(header_bytes);
    let header = serde_json::from_slice(&header).expect("JavaScript keeps to `messages`");
    (header, body)
}
