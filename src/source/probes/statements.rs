//! Puts probes in each statement of a file. Each `read_` function returns the token after what it
//! has read.

use std::ops::Range;

use super::{Block, ProbeIndex, ProbeKind, ProbeWriter, Target};
use crate::source::tokens::TokenKind;

impl ProbeWriter<'_> {
    /// A statement passes over the functions in it, so those are read afterwards.
    pub(super) fn read_file(&mut self) {
        self.read_block(0, None);
        self.own_locals.get_or_insert_default();
        for (index, token) in self.code.tokens.iter().enumerate() {
            if token.text == "function" {
                self.read_function(index);
            }
        }
    }

    fn read_function(&mut self, keyword: usize) {
        let bracket = self.find("(", keyword + 1);
        let body = self.after(bracket);
        let names = self.code.tokens[bracket..body].iter();
        let names = names.filter(|token| token.kind == TokenKind::Name);
        let parameters = Vec::from_iter(names.map(|token| token.text.to_owned()));
        let arguments = parameters.join(",");
        for parameter in bracket + 1..body - 1 {
            self.declare(parameter, Some(keyword));
        }
        let name = if bracket > keyword + 1 {
            Some(self.code.before(bracket, 1))
        } else {
            (self.code.before(keyword, 1).text == "=").then(|| self.code.before(keyword, 2))
        };
        let name = name.filter(|name| name.kind == TokenKind::Name);
        let name = name.map(|name| name.text.to_owned());
        let function = self.add(
            ProbeKind::Function { name, parameters },
            keyword..body,
            None,
        );
        self.insert_statement(self.code.before(body, 1).end(), function, arguments);
        self.read_block(body, Some(Block::Body(function)));
    }

    /// The first token from here on with this text that is in no inner bracket or block.
    fn find(&self, text: &str, mut token: usize) -> usize {
        while token < self.code.tokens.len() && self.code.at(token).text != text {
            token = self.after(token);
        }
        token
    }

    /// Stops at the token that ends the block.
    fn read_block(&mut self, mut next: usize, block: Option<Block>) -> usize {
        loop {
            next = match self.code.at(next).text {
                "" | "end" | "else" | "elseif" | "until" => return next,
                ";" => next + 1,
                "::" => next + 3,
                "do" => self.read_block(next + 1, block) + 1,
                _ => self.read_statement(next, block),
            };
        }
    }

    fn read_statement(&mut self, start: usize, block: Option<Block>) -> usize {
        let keyword = self.code.at(start).text;
        let kind = match keyword {
            "return" | "break" | "goto" => ProbeKind::Exit,
            _ => ProbeKind::Statement,
        };
        let statement = self.add(kind, start..start + 1, block);
        self.insert_statement(self.code.at(start).start, statement, String::new());
        let end = match keyword {
            "if" => self.read_if(start, block),
            "while" => {
                let (test, body) = self.read_test(start, block);
                self.read_loop(statement, body, Some(Block::IfTrue(test))) + 1
            }
            "for" => self.read_loop(statement, self.find("do", start), block) + 1,
            "repeat" => {
                let until = self.read_loop(statement, start, block);
                self.read_test(until, block).1
            }
            "function" => self.after(start),
            "local" => self.read_local(start, block),
            "return" => self.read_return(start, block),
            "break" => start + 1,
            "goto" => start + 2,
            _ => self.read_assignment_or_call(start, block),
        };
        self.probes[statement].span.end = self.code.before(end, 1).end();
        end
    }

    fn read_if(&mut self, mut keyword: usize, mut block: Option<Block>) -> usize {
        while matches!(self.code.at(keyword).text, "if" | "elseif") {
            let (test, then) = self.read_test(keyword, block);
            keyword = self.read_block(then + 1, Some(Block::IfTrue(test)));
            block = Some(Block::IfFalse(test));
        }
        if self.code.at(keyword).text == "else" {
            keyword = self.read_block(keyword + 1, block);
        }
        keyword + 1
    }

    /// `opener` is the `do` or the `repeat`. Stops at the token that ends the body.
    fn read_loop(&mut self, statement: ProbeIndex, opener: usize, block: Option<Block>) -> usize {
        let round = self.add(ProbeKind::Round, opener..opener + 1, block);
        self.probes[round].line = self.probes[statement].line;
        self.probes[statement].kind = ProbeKind::Loop { round };
        self.insert_statement(self.code.at(opener).end(), round, String::new());
        self.read_block(opener + 1, Some(Block::Body(round)))
    }

    fn read_local(&mut self, keyword: usize, block: Option<Block>) -> usize {
        if self.code.at(keyword + 1).text == "function" {
            return self.after(keyword + 1);
        }
        let mut targets = Vec::new();
        let mut has_attribute = false;
        let mut next = keyword;
        while next == keyword || self.code.at(next).text == "," {
            self.declare(next + 1, self.code.opener(keyword));
            targets.extend(self.target(next + 1..next + 2));
            next += 2;
            if self.code.at(next).text == "<" {
                has_attribute = true;
                next += 3;
            }
        }
        match self.code.at(next).text {
            // Lua folds a `<const>` into the code, and a probe would make a variable of it.
            "=" if has_attribute => self.end_of_list(next + 1),
            "=" => self.read_values(ProbeKind::Assigned { targets }, next, block),
            _ => next,
        }
    }

    fn read_return(&mut self, keyword: usize, block: Option<Block>) -> usize {
        match self.code.at(keyword + 1).text {
            "" | ";" | "end" | "else" | "elseif" | "until" => keyword + 1,
            _ => self.read_values(ProbeKind::Returned, keyword, block),
        }
    }

    fn read_assignment_or_call(&mut self, start: usize, block: Option<Block>) -> usize {
        let mut targets = Vec::new();
        let mut path = start;
        loop {
            let end = self.end_of_path(path);
            targets.extend(self.target(path..end));
            match self.code.at(end).text {
                "," => path = end + 1,
                "=" => return self.read_values(ProbeKind::Assigned { targets }, end, block),
                _ => break,
            }
        }
        let end = self.end_of_path(start);
        let is_print = self.code.at(start).text == "print" && self.code.at(start + 1).text == "(";
        if is_print && self.after(start + 1) == end && end > start + 3 {
            self.wrap(ProbeKind::Printed, start + 2..end - 1, block);
        }
        end
    }

    /// Reads the values after an `=` or a `return`. Their probe belongs to the line of that token.
    fn read_values(&mut self, kind: ProbeKind, before: usize, block: Option<Block>) -> usize {
        let end = self.end_of_list(before + 1);
        let values = self.wrap(kind, before + 1..end, block);
        self.probes[values].line = self.code.at(before).line;
        end
    }

    /// Notes a variable that lasts to the end of the block with this opener.
    fn declare(&mut self, name: usize, opener: Option<usize>) {
        let end = opener.map_or(0, |opener| self.after(opener));
        if let Some(own_locals) = &mut self.own_locals {
            own_locals
                .entry(self.code.at(name).text)
                .or_default()
                .push(name..end);
        }
    }

    fn target(&self, path: Range<usize>) -> Option<Target> {
        let variable = self.code.at(path.start).text;
        let scopes = self
            .own_locals
            .as_ref()
            .and_then(|locals| locals.get(variable));
        let is_own = scopes
            .is_some_and(|scopes| scopes.iter().rev().any(|scope| scope.contains(&path.start)));
        (!is_own).then(|| Target {
            variable: variable.into(),
            is_field: path.len() > 1,
        })
    }
}
