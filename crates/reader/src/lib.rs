//! The import box's worker. It reads one input, and keeps the games of a long one to choose from.
//!
//! The reader and its tables of encodings are larger than the engine, and a big file takes seconds.
//! Here they cost a first visit nothing, and never hold up the page.

use std::collections::BTreeSet;

use reversi_library::protocol::{
    Candidate, KEPT_AT_ONCE, Listing, Omissions, Query, Reply, Request,
};
use reversi_library::{Packed, Search};
use reversi_messages::msg;
use reversi_repertoire::Link;
use reversi_save::Saved;

/// A WTHOR file of the largest size that is read has fewer. Only scraps such as `f5` come to more,
/// and holding millions of those would take gigabytes.
const MOST_GAMES: usize = 250_000;

/// The games of one input.
#[derive(Debug, Default)]
pub struct GameList {
    games: Vec<Candidate>,
    left_out: usize,
}

impl GameList {
    /// Reads `files` in place of any earlier ones.
    pub fn read(&mut self, files: &[&[u8]]) -> Reply {
        *self = Self::default();
        let mut texts = files.iter().map(|file| reversi_records::decode(file));
        match texts.find(|text| Saved::is_save(text)) {
            Some(text) if files.len() == 1 => return Reply::Backup(text.into_owned()),
            Some(_) => return Reply::Refused(msg!("import-backup-among-files")),
            None => {}
        }
        let read = reversi_records::read(files, |_, entry| match self.games.len() {
            MOST_GAMES => self.left_out += 1,
            before => self.games.push(Candidate::new(before + 1, entry)),
        });
        match read {
            Err(error) => Reply::Refused(error.message()),
            Ok(()) if self.games.len() <= KEPT_AT_ONCE => Reply::Read(self.games.clone()),
            Ok(()) => Reply::Listed(self.list(Query::default())),
        }
    }

    /// Answers a question about the games that were read.
    pub fn answer(&self, request: Request) -> Reply {
        let mut chosen: Vec<&Candidate> = match request {
            Request::List(query) => return Reply::Listed(self.list(query)),
            Request::Lines(most) => return self.lines(most),
            Request::Found(text) => self.find(&text),
            Request::Numbered(numbers) => {
                numbers.iter().filter_map(|number| self.games.get(number.checked_sub(1)?)).collect()
            }
        };
        chosen.retain(|game| game.flaw.is_none());
        if chosen.len() <= KEPT_AT_ONCE {
            return Reply::Chosen(chosen.into_iter().cloned().collect());
        }
        Reply::Collected(Packed::new(&chosen).into(), Omissions::of(chosen))
    }

    fn lines(&self, most: usize) -> Reply {
        let (mut lines, mut moves) = (BTreeSet::new(), BTreeSet::new());
        for line in self.games.iter().flat_map(Candidate::lines) {
            moves.extend(line.plies().map(Link::from));
            lines.insert(line.transcript());
            if moves.len() > most {
                break;
            }
        }
        Reply::Lines(lines.into_iter().collect(), Omissions::of(&self.games))
    }

    fn list(&self, mut query: Query) -> Listing {
        let mut found = self.find(&query.text);
        found.retain(|game| game.flaw.is_some() || !query.faulty_only);
        query.page = query.page.min(found.len().saturating_sub(1) / Listing::PAGE_LENGTH);
        let page = found.iter().skip(query.page * Listing::PAGE_LENGTH).take(Listing::PAGE_LENGTH);

        Listing {
            total: self.games.len(),
            left_out: self.left_out,
            faulty: self.games.iter().filter(|game| game.flaw.is_some()).count(),
            found: found.len(),
            found_sound: found.iter().filter(|game| game.flaw.is_none()).count(),
            games: page.map(|&game| game.clone()).collect(),
            query,
        }
    }

    fn find(&self, text: &str) -> Vec<&Candidate> {
        let search = Search::new(text);
        let matches = |candidate: &&Candidate| match &candidate.game {
            Some(game) => search.matches(game.game(), game.labels(), || candidate.move_notes()),
            None => search == Search::default(),
        };
        self.games.iter().filter(matches).collect()
    }
}
