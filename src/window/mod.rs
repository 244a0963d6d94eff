pub struct Launch {
    pub worker: crate::engine::Worker,
    pub frame: crate::engine::session::Frame,
    pub is_teaching: bool,
    pub record: Option<std::path::PathBuf>,
}
pub fn open(_: Launch) -> Result<(), ()> {
    Err(())
}
