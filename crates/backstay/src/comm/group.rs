//! Ordered sets of a job's ranks.

use std::sync::{Arc, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Class, Error, Result};

/// Some of a job's ranks, in an order that gives each its rank in the group. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Group {
    members: Arc<[usize]>,
    /// Made when first needed, and never for a group of consecutive ranks.
    ranks: Option<Arc<OnceLock<FxHashMap<usize, usize>>>>,
}

impl PartialEq for Group {
    fn eq(&self, other: &Self) -> bool {
        self.members == other.members
    }
}

impl Eq for Group {}

impl Group {
    /// These ranks of the job, which must differ.
    pub fn new(members: Vec<usize>) -> Self {
        let consecutive = members.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        Self { members: members.into(), ranks: (!consecutive).then(Arc::default) }
    }

    /// How many ranks it has.
    #[inline]
    pub fn size(&self) -> usize {
        self.members.len()
    }

    /// Its members' ranks in the job.
    #[inline]
    pub fn members(&self) -> &Arc<[usize]> {
        &self.members
    }

    /// The rank in the job of the member with `rank`.
    ///
    /// # Panics
    /// If there is no such member.
    #[inline]
    pub fn job_rank(&self, rank: usize) -> usize {
        self.members[rank]
    }

    /// The rank in this group of a rank of the job.
    #[inline]
    pub fn rank_of(&self, job_rank: usize) -> Option<usize> {
        match &self.ranks {
            None => job_rank.checked_sub(*self.members.first()?).filter(|&rank| rank < self.size()),
            Some(ranks) => {
                ranks.get_or_init(|| self.members.iter().copied().zip(0..).collect()).get(&job_rank).copied()
            }
        }
    }

    fn distinct(&self, ranks: &[usize]) -> Result<FxHashSet<usize>> {
        let mut seen = FxHashSet::default();
        for &rank in ranks {
            if rank >= self.size() {
                return Err(Error::new(
                    Class::Rank,
                    format!("rank {rank} is not in a group of {}", self.size()),
                ));
            }
            if !seen.insert(rank) {
                return Err(Error::new(Class::Rank, format!("rank {rank} is given twice")));
            }
        }
        Ok(seen)
    }

    /// The members with these ranks, in this order.
    pub fn include(&self, ranks: &[usize]) -> Result<Self> {
        self.distinct(ranks)?;
        Ok(Self::new(ranks.iter().map(|&rank| self.members[rank]).collect()))
    }

    /// All members but those with these ranks.
    pub fn exclude(&self, ranks: &[usize]) -> Result<Self> {
        let excluded = self.distinct(ranks)?;
        Ok(Self::new(
            (0..self.size()).filter(|rank| !excluded.contains(rank)).map(|it| self.members[it]).collect(),
        ))
    }

    fn filtered(&self, other: &Self, inside: bool) -> impl Iterator<Item = usize> {
        self.members.iter().copied().filter(move |&member| other.rank_of(member).is_some() == inside)
    }

    /// This group's members, and then the other's that are not among them.
    #[must_use]
    pub fn union(&self, other: &Self) -> Self {
        Self::new(self.members.iter().copied().chain(other.filtered(self, false)).collect())
    }

    /// This group's members that are in the other too.
    #[must_use]
    pub fn intersection(&self, other: &Self) -> Self {
        Self::new(self.filtered(other, true).collect())
    }

    /// This group's members that are not in the other.
    #[must_use]
    pub fn difference(&self, other: &Self) -> Self {
        Self::new(self.filtered(other, false).collect())
    }
}
