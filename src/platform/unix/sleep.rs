//! Lets the window's thread sleep until the display or another thread has something for it.

use std::io::{Read, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::platform::desktop::InputQueue;

/// A handle that ends a [`Sleeper`]'s sleep from any thread. A ring while the sleeper is awake ends
/// its next sleep.
#[derive(Clone)]
pub struct Alarm {
    writer: Arc<UnixStream>,
    reader: Arc<UnixStream>,
}

impl Default for Alarm {
    fn default() -> Self {
        const NO_SOCKETS: &str = "a program that has just started can open two sockets";
        let (writer, reader) = UnixStream::pair().expect(NO_SOCKETS);
        writer.set_nonblocking(true).expect(NO_SOCKETS);
        reader.set_nonblocking(true).expect(NO_SOCKETS);
        Self {
            writer: Arc::new(writer),
            reader: Arc::new(reader),
        }
    }
}

impl Alarm {
    pub fn ring(&self) {
        // A socket that is full has been rung already.
        _ = (&*self.writer).write(&[0]);
    }

    /// Clears the alarm, and says whether it had been rung.
    fn reset(&self) -> bool {
        let mut rings = Vec::new();
        // This ends in an error once there is no more to read.
        _ = (&*self.reader).read_to_end(&mut rings);
        !rings.is_empty()
    }
}

/// Puts the window's thread to sleep. It must be made on that thread, once the window is open.
pub struct Sleeper {
    alarm: Alarm,
    input: Option<InputQueue>,
}

impl Sleeper {
    pub fn new(alarm: Alarm) -> Self {
        Self {
            alarm,
            input: InputQueue::of_window(),
        }
    }

    pub fn wakes_on_input(&self) -> bool {
        self.input.is_some()
    }

    /// Says whether input or the alarm ended the sleep early.
    pub fn sleep(&self, longest: Duration) -> bool {
        let end = Instant::now() + longest;
        let display = self.input.as_ref().map(InputQueue::socket);
        loop {
            if self.alarm.reset() || self.input.as_ref().is_some_and(InputQueue::has_events) {
                return true;
            }
            let time_left = end.saturating_duration_since(Instant::now());
            if time_left.is_zero() {
                return false;
            }
            wait_to_read([Some(self.alarm.reader.as_raw_fd()), display], time_left);
        }
    }
}

fn wait_to_read(sockets: [Option<RawFd>; 2], longest: Duration) {
    const IGNORED: RawFd = -1;
    let mut requests = sockets.map(|socket| libc::pollfd {
        fd: socket.unwrap_or(IGNORED),
        events: libc::POLLIN,
        revents: 0,
    });
    let milliseconds = longest.as_micros().div_ceil(1000) as libc::c_int;
    // SAFETY: the call is told how many requests there are.
    unsafe { libc::poll(requests.as_mut_ptr(), requests.len() as _, milliseconds) };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_rings_ends_one_sleep() {
        let alarm = Alarm::default();
        let sleeper = Sleeper {
            alarm: alarm.clone(),
            input: None,
        };
        std::thread::spawn(move || (0..100_000).for_each(|_| alarm.ring()))
            .join()
            .unwrap();
        assert!(sleeper.sleep(Duration::from_secs(60)));
        assert!(!sleeper.sleep(Duration::ZERO));
    }
}
