//! Shows the game that a goal plays, while the pupil's own game waits behind it.

use super::Session;
use crate::clock::Moment;
use crate::engine::marking::GoalJournal;
use crate::engine::protocol::{Command, Frame, Notice, Opening};
use crate::game::Event;
use crate::language::Message;

/// A goal's game on the timeline, as a replay in a session of its own.
pub struct GoalReplay {
    title: Message,
    pub session: Session,
}

impl GoalReplay {
    pub fn open(game: GoalJournal, home: &Session, now: Moment) -> Self {
        let mut session = Session::open(Opening::Watch(game.journal), now);
        session.state.is_explaining = home.state.is_explaining;
        session.state.pace.is_slow = home.state.pace.is_slow;
        Self {
            title: game.title,
            session,
        }
    }

    /// Handles what is meant for this game. Returns the command if the pupil's game needs it.
    pub fn handle(&mut self, command: Command, now: Moment) -> Option<Command> {
        match command {
            Command::Explain(_) | Command::SlowMotion(_) => {
                self.session.handle(command.clone(), now);
                Some(command)
            }
            _ if command.travels()
                || matches!(command, Command::Toggle | Command::Pause | Command::Ask(..)) =>
            {
                self.session.handle(command, now);
                None
            }
            _ if command.plays() => None,
            _ => Some(command),
        }
    }

    /// The files stay the pupil's, since a goal may have added some Lua of its own to them.
    pub fn frame_over(&self, home: Frame) -> Frame {
        let own = self.session.frame();
        Frame {
            goal_title: Some(self.title.clone()),
            revision: home.revision,
            files: home.files,
            good: home.good,
            before: home.before,
            problem: home.problem.or(own.problem),
            warning: home.warning,
            waits_for_keys: home.waits_for_keys,
            ..own
        }
    }

    /// No game of the pupil's has begun, and this one's prints are not the pupil's to keep.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        let mut notices = self.session.state.reports.take_notices();
        notices.retain(|notice| {
            !matches!(notice, Notice::Began | Notice::Happened(Event::Printed(_)))
        });
        notices
    }
}
