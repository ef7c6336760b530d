//! Groups.

use std::sync::LazyLock;

use backstay::Group;

use super::environment::world;
use super::prelude::*;

/// What a group handle names.
pub struct Members {
    pub group: Group,
    /// The session that it comes from, if any.
    pub session: SessionHandle,
}

static EMPTY: LazyLock<Members> = LazyLock::new(|| Members::of(Group::new(Vec::new())));

object!(
    Members,
    GroupHandle,
    fn find(handle: GroupHandle) -> Option<&'static Self> {
        if handle == MPI_GROUP_EMPTY { Some(&EMPTY) } else { Self::table().get(handle) }
    }
);

impl Members {
    pub fn of(group: Group) -> Self {
        Self { group, session: MPI_SESSION_NULL }
    }

    /// Hands the group to the program.
    pub fn give(self, out: Out<GroupHandle>) -> Result {
        out.give(if self.group.size() == 0 { MPI_GROUP_EMPTY } else { self.register()? })
    }

    fn derive(&self, group: Group, out: Out<GroupHandle>) -> Result {
        Self { group, session: self.session }.give(out)
    }

    fn checked(&self, rank: i64, name: Name) -> Result<usize> {
        let size = self.group.size();
        require!(
            (0..size as i64).contains(&rank),
            MPI_ERR_RANK,
            "{name} holds {rank}, but the group has {size} ranks"
        );
        Ok(rank as usize)
    }

    fn listed(&self, n: Count, ranks: Array<i32>) -> Result<Vec<usize>> {
        ranks.get(n.or(MPI_ERR_ARG)?)?.iter().map(|&rank| self.checked(rank.into(), ranks.1)).collect()
    }

    fn spanned(&self, n: Count, ranges: Array<[i32; 3]>) -> Result<Vec<usize>> {
        let mut ranks = Vec::new();
        for range in ranges.get(n.or(MPI_ERR_ARG)?)? {
            let [first, last, stride] = range.map(i64::from);
            let leads = stride != 0 && (last - first) * stride >= 0;
            require!(leads, MPI_ERR_ARG, "a stride of {stride} does not lead from {first} to {last}");
            for step in 0..=(last - first) / stride {
                require!(ranks.len() < self.group.size().max(1), MPI_ERR_RANK, "ranges names too many ranks");
                ranks.push(self.checked(first + step * stride, ranges.1)?);
            }
        }
        Ok(ranks)
    }
}

/// `MPI_IDENT`, `MPI_SIMILAR` or `MPI_UNEQUAL`.
pub fn compare(one: &Group, other: &Group) -> i32 {
    if one.members() == other.members() {
        MPI_IDENT
    } else if one.size() == other.size() && one.difference(other).size() == 0 {
        MPI_SIMILAR
    } else {
        MPI_UNEQUAL
    }
}

fn rank_in(group: &Group, job_rank: usize) -> i32 {
    group.rank_of(job_rank).map_or(MPI_UNDEFINED, |rank| rank as i32)
}

pub fn mpi_group_size(_: Call, members: &Members, size: Out<i32>) -> Result {
    size.give(members.group.size() as i32)
}

pub fn mpi_group_rank(_: Call, members: &Members, rank: Out<i32>) -> Result {
    rank.give(rank_in(&members.group, world()?.comm().rank()))
}

pub fn mpi_group_compare(_: Call, one: &Members, other: &Members, result: Out<i32>) -> Result {
    result.give(compare(&one.group, &other.group))
}

pub fn mpi_group_translate_ranks(
    _: Call,
    from: &Members,
    n: Count,
    ranks: Array<i32>,
    to: &Members,
    translated: ArrayOut<i32>,
) -> Result {
    let translate = |&rank: &i32| match rank {
        MPI_PROC_NULL => Ok(rank),
        _ => Ok(rank_in(&to.group, from.group.job_rank(from.checked(rank.into(), ranks.1)?))),
    };
    let results = ranks.get(n.or(MPI_ERR_ARG)?)?.iter().map(translate).collect::<Result<Vec<_>>>()?;
    translated.fill(results.len(), results.into_iter())
}

pub fn mpi_group_union(_: Call, one: &Members, other: &Members, out: Out<GroupHandle>) -> Result {
    one.derive(one.group.union(&other.group), out)
}

pub fn mpi_group_intersection(_: Call, one: &Members, other: &Members, out: Out<GroupHandle>) -> Result {
    one.derive(one.group.intersection(&other.group), out)
}

pub fn mpi_group_difference(_: Call, one: &Members, other: &Members, out: Out<GroupHandle>) -> Result {
    one.derive(one.group.difference(&other.group), out)
}

pub fn mpi_group_incl(_: Call, from: &Members, n: Count, ranks: Array<i32>, out: Out<GroupHandle>) -> Result {
    from.derive(from.group.include(&from.listed(n, ranks)?)?, out)
}

pub fn mpi_group_excl(_: Call, from: &Members, n: Count, ranks: Array<i32>, out: Out<GroupHandle>) -> Result {
    from.derive(from.group.exclude(&from.listed(n, ranks)?)?, out)
}

pub fn mpi_group_range_incl(
    _: Call,
    from: &Members,
    n: Count,
    ranges: Array<[i32; 3]>,
    out: Out<GroupHandle>,
) -> Result {
    from.derive(from.group.include(&from.spanned(n, ranges)?)?, out)
}

pub fn mpi_group_range_excl(
    _: Call,
    from: &Members,
    n: Count,
    ranges: Array<[i32; 3]>,
    out: Out<GroupHandle>,
) -> Result {
    from.derive(from.group.exclude(&from.spanned(n, ranges)?)?, out)
}

pub fn mpi_group_free(_: Call, group: Out<GroupHandle>) -> Result {
    // Constructors hand out this handle for every empty result, which the program then frees.
    if group.get() == MPI_GROUP_EMPTY {
        group.give(MPI_GROUP_NULL)
    } else {
        group.free::<Members>().map(drop)
    }
}
