//! The files of a recorded game, with their probes.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use crate::live_lua::Bytecode;
use crate::source::SourceFile;
use crate::source::probes::{Block, Probe, ProbeIndex, ProbeKind, ProbedText};

/// A probe's number is far above any that a script might call by mistake.
const FIRST_NUMBER: i64 = 7 << 40;
/// This is more than a file of the largest size can have.
const PROBES_PER_FILE: i64 = 1 << 24;

/// One file, with its probes and the text that has them in it.
pub struct ProbedFile {
    pub source: Arc<SourceFile>,
    pub probes: Vec<Probe>,
    pub(super) text: String,
    pub(super) bytecode: Bytecode,
}

impl ProbedFile {
    /// The probe of the function that a probe is in, or is. The top level of the file has none.
    pub fn function_around(&self, probe: ProbeIndex) -> Option<ProbeIndex> {
        let outer = |&inner: &ProbeIndex| self.probes[inner].block.map(Block::probe);
        let outermost = std::iter::successors(Some(probe), outer).last()?;
        matches!(self.probes[outermost].kind, ProbeKind::Function { .. }).then_some(outermost)
    }

    /// The code that a probe reports on, as it is written.
    pub fn code_of(&self, probe: ProbeIndex) -> &str {
        &self.source.text[self.probes[probe].span.clone()]
    }
}

/// Every file that a recorded game has loaded, in any version. A function that outlasts a save
/// keeps its probes, so their numbers must stay good.
#[derive(Default)]
pub struct ProbedFiles(RefCell<Vec<Rc<ProbedFile>>>);

impl ProbedFiles {
    /// The file must be valid Lua.
    pub(super) fn get(&self, source: &Arc<SourceFile>) -> Rc<ProbedFile> {
        let mut files = self.0.borrow_mut();
        if let Some(known) = files.iter().rfind(|known| known.source == *source) {
            return known.clone();
        }
        let first_number = FIRST_NUMBER + PROBES_PER_FILE * files.len() as i64;
        let ProbedText { text, probes } = ProbedText::of(&source.text, first_number);
        let file = Rc::new(ProbedFile {
            source: source.clone(),
            probes,
            text,
            bytecode: Bytecode::default(),
        });
        files.push(file.clone());
        file
    }

    /// The probe that has this number, if there is one.
    pub(super) fn probe(&self, number: i64) -> Option<(Rc<ProbedFile>, ProbeIndex)> {
        let offset = number
            .checked_sub(FIRST_NUMBER)
            .filter(|offset| *offset >= 0)?;
        let position = usize::try_from(offset / PROBES_PER_FILE).ok()?;
        let file = self.0.borrow().get(position)?.clone();
        let probe = (offset % PROBES_PER_FILE) as usize;
        (probe < file.probes.len()).then_some((file, probe))
    }
}
