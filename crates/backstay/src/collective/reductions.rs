//! Which algorithm a reduction takes. That depends on the ranks' layout and the size alone, so the order of
//! operations, and with it a floating-point result, is the same in every run.

use super::Sizes;
use super::direct::{Shares, Takers, even_shares};
use super::plan::{CLIQUE, Level, Team};
use super::port::Port;
use super::steps::Steps;
use crate::Result;
use crate::buffer::Buffer;
use crate::reduce::Reducer;

/// A dense input, a dense output that may be the same, and the operation.
type Reduction<'r> = (&'r Buffer, &'r Buffer, &'r Reducer);

/// Within a clique, a rank that would take in more than this splits the work with the others.
const SHARE_FROM: usize = 16 << 10;
/// Across hosts, from here on it pays to send less in twice the steps.
const HALVE_FROM: usize = 64 << 10;

fn worth_sharing(team: Team<'_>, len: usize) -> bool {
    len * (team.size() - 1) >= SHARE_FROM
}

#[expect(private_bounds, reason = "only this crate writes collectives")]
impl<'a, P: Port> Steps<'a, P> {
    pub(crate) async fn allreduce(&'a self, reduction: Reduction<'_>) -> Result<()> {
        if self.plan.clique {
            self.clique_allreduce(self.all(), reduction).await
        } else {
            Box::pin(self.allreduce_by_levels(reduction)).await
        }
    }

    async fn clique_allreduce(&'a self, team: Team<'_>, reduction: Reduction<'_>) -> Result<()> {
        let (input, _, reducer) = reduction;
        if worth_sharing(team, input.len()) {
            let shares = even_shares(input.len(), team.size(), reducer.unit());
            Box::pin(self.direct_reduce(team, reduction, &shares, Takers::All)).await.map(drop)
        } else {
            self.flat_reduce(team, reduction, |input, _| Some(input.clone()), Buffer::clone).await
        }
    }

    async fn allreduce_across_hosts(&'a self, team: Team<'_>, reduction: Reduction<'_>) -> Result<()> {
        // Between two ranks halving saves no bytes, only arithmetic.
        let halve = reduction.0.len() >= if team.size() < 4 { 8 * HALVE_FROM } else { HALVE_FROM };
        self.cube_reduce(team, reduction, None, halve).await
    }

    async fn allreduce_by_levels(&'a self, reduction: Reduction<'_>) -> Result<()> {
        let (mut sum, output, reducer) = reduction;
        if !self.plan.ordered && !reducer.commutative() {
            return self.allreduce_across_hosts(self.all(), reduction).await;
        }
        for level in &self.plan.levels {
            let (team, reduction) = (level.team(), (sum, output, reducer));
            match level {
                Level { across_hosts: true, .. } => self.allreduce_across_hosts(team, reduction).await?,
                Level { top: true, .. } => self.clique_allreduce(team, reduction).await?,
                _ => self.clique_reduce(team, reduction, level.head).await?,
            }
            sum = output;
        }
        for level in self.plan.levels.iter().rev().filter(|level| !level.top) {
            self.clique_broadcast(level.team(), output, level.head).await?;
        }
        Ok(())
    }

    /// Only the root's output is used.
    pub(crate) async fn reduce(&'a self, reduction: Reduction<'_>, root: usize) -> Result<()> {
        if self.plan.clique {
            self.clique_reduce(self.all(), reduction, root).await
        } else {
            Box::pin(self.reduce_by_levels(reduction, root)).await
        }
    }

    async fn clique_reduce(&'a self, team: Team<'_>, reduction: Reduction<'_>, root: usize) -> Result<()> {
        let (input, output, reducer) = reduction;
        if team.size() > 1 && input.len() >= 2 * SHARE_FROM {
            let shares = even_shares(input.len(), team.size(), reducer.unit());
            if Box::pin(self.direct_reduce(team, reduction, &shares, Takers::Root(root))).await? {
                return Ok(());
            }
        }
        if team.me != root {
            self.send(team.ranks[root], input).await
        } else if root < 2 || input.start() != output.start() {
            self.fold_in_order(team, input, output, reducer).await
        } else {
            Box::pin(self.flat_reduce(team, reduction, |_, _| None, Buffer::clone)).await
        }
    }

    async fn reduce_across_hosts(
        &'a self,
        team: Team<'_>,
        reduction: Reduction<'_>,
        root: usize,
    ) -> Result<()> {
        let (input, output, reducer) = reduction;
        if team.size() <= 4 || input.len() < HALVE_FROM {
            return self.tree_reduce(team, reduction, root).await;
        }
        let mut scratch = self.scratch(if team.me == root { 0 } else { input.len() })?;
        let output = if team.me == root { output } else { &scratch.buffer() };
        self.cube_reduce(team, (input, output, reducer), Some(root), true).await
    }

    async fn reduce_by_levels(&'a self, reduction: Reduction<'_>, root: usize) -> Result<()> {
        let (mut sum, output, reducer) = reduction;
        if !self.plan.ordered && !reducer.commutative() {
            return self.reduce_across_hosts(self.all(), reduction, root).await;
        }
        let levels = self.plan.levels_towards(root);
        let passes_on = self.all().me != root && levels.first().is_some_and(|it| it.head == it.team().me);
        let mut scratch = self.scratch(if passes_on { sum.len() } else { 0 })?;
        let output = if passes_on { &scratch.buffer() } else { output };
        for level in levels.iter() {
            if level.across_hosts {
                self.reduce_across_hosts(level.team(), (sum, output, reducer), level.head).await?;
            } else {
                self.clique_reduce(level.team(), (sum, output, reducer), level.head).await?;
            }
            sum = output;
        }
        Ok(())
    }

    /// The output holds this rank's block alone. It may be the start of the input.
    pub(crate) async fn reduce_scatter(&'a self, reduction: Reduction<'_>, sizes: &Sizes) -> Result<()> {
        let (team, (input, output, reducer)) = (self.all(), reduction);
        if team.size() > CLIQUE {
            Box::pin(self.wide_reduce_scatter(reduction, sizes)).await
        } else if self.plan.clique && team.size() > 2 && worth_sharing(team, input.len() / team.size()) {
            let in_place = input.start() == output.start();
            let mut scratch = self.scratch(if in_place { output.len() } else { 0 })?;
            let result = if in_place { &scratch.buffer() } else { output };
            let shares: Shares = (0..team.size()).map(|member| sizes.range(member)).collect();
            Box::pin(self.direct_reduce(team, (input, result, reducer), &shares, Takers::Owner)).await?;
            self.copy(result, output);
            Ok(())
        } else {
            let block = |input: &Buffer, member| input.slice(sizes.range(member));
            self.flat_reduce(
                team,
                reduction,
                |input, to| Some(block(input, to)),
                |input| block(input, team.me),
            )
            .await
        }
    }

    async fn wide_reduce_scatter(
        &'a self,
        (input, output, reducer): Reduction<'_>,
        sizes: &Sizes,
    ) -> Result<()> {
        let (team, mut scratch) = (self.all(), self.scratch(input.len())?);
        let sums = scratch.buffer();
        if reducer.commutative() {
            let starts = sizes.starts(team.size());
            self.copy(input, &sums);
            self.dissemination_reduce_scatter(
                team,
                |run| sums.slice(starts[run.start]..starts[run.end]),
                reducer,
            )
            .await?;
        } else {
            self.allreduce((input, &sums, reducer)).await?;
        }
        self.copy(&sums.slice(sizes.range(team.me)), output);
        Ok(())
    }

    /// An exclusive scan leaves the first rank's output as it was.
    pub(crate) async fn scan(
        &'a self,
        (input, output, reducer): Reduction<'_>,
        exclusive: bool,
    ) -> Result<()> {
        let team = self.all();
        if !exclusive {
            return self.doubling_scan(team, (input, output, reducer)).await;
        }
        // Every input moves one rank up, and the ranks that got one scan them.
        let mut scratch = self.scratch(if team.me > 0 { input.len() } else { 0 })?;
        let shifted = scratch.buffer();
        let mut batch = self.batch();
        team.ranks.get(team.me + 1).inspect(|&&next| batch.send(next, input));
        team.me.checked_sub(1).inspect(|&last| batch.receive(team.ranks[last], &shifted));
        batch.finish().await?;
        match team.me.checked_sub(1) {
            Some(me) => {
                self.doubling_scan(Team { ranks: &team.ranks[1..], me }, (&shifted, output, reducer)).await
            }
            None => Ok(()),
        }
    }
}
