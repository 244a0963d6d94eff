//! Ties each member that `api` declares to its code. A member with no code, or code for no member,
//! does not compile.

use super::Call;
use crate::api::primitives::Class;

/// A function that reads, writes or runs one member of a primitive, and gives its results to the
/// call.
pub type MemberFn = fn(&Call) -> mlua::Result<()>;

/// The Rust code behind one class of primitive. Its lists are in the same order as the class's own.
pub struct ClassCode {
    pub class: &'static Class,
    pub fields: &'static [FieldCode],
    pub methods: &'static [MethodCode],
}

/// The functions that read one field of a primitive, and set it if it can be set.
pub struct FieldCode {
    pub name: &'static str,
    pub read: MemberFn,
    pub write: Option<MemberFn>,
}

/// The function that runs one method of a primitive.
pub struct MethodCode {
    name: &'static str,
    pub run: MemberFn,
}

pub const fn field(name: &'static str, read: MemberFn) -> FieldCode {
    FieldCode {
        name,
        read,
        write: None,
    }
}

pub const fn settable(name: &'static str, read: MemberFn, write: MemberFn) -> FieldCode {
    FieldCode {
        name,
        read,
        write: Some(write),
    }
}

pub const fn method(name: &'static str, run: MemberFn) -> MethodCode {
    MethodCode { name, run }
}

impl ClassCode {
    /// This is `const` so that, in a `static`, the compiler runs its checks.
    pub const fn new(
        class: &'static Class,
        fields: &'static [FieldCode],
        methods: &'static [MethodCode],
    ) -> Self {
        assert!(
            fields.len() == class.fields.len(),
            "each field needs its code"
        );
        assert!(
            methods.len() == class.methods.len(),
            "each method needs its code"
        );
        let mut index = 0;
        while index < fields.len() {
            let (code, declared) = (&fields[index], &class.fields[index]);
            assert!(
                code.name.eq_ignore_ascii_case(declared.name),
                "{}",
                declared.name
            );
            assert!(
                code.write.is_some() == declared.can_be_set,
                "{}",
                declared.name
            );
            index += 1;
        }
        let mut index = 0;
        while index < methods.len() {
            let (code, declared) = (&methods[index], &class.methods[index]);
            assert!(
                code.name.eq_ignore_ascii_case(declared.name),
                "{}",
                declared.name
            );
            index += 1;
        }
        Self {
            class,
            fields,
            methods,
        }
    }

    pub fn field(&self, name: &[u8]) -> Option<&'static FieldCode> {
        self.fields
            .iter()
            .find(|field| field.name.as_bytes() == name)
    }
}
