//! Cartesian, graph and distributed graph topologies. Ranks are never reordered.

use std::sync::Arc;
use std::sync::atomic::{AtomicPtr, Ordering};

use backstay::topology::{Axis, Edge, Grid, Neighbours};

use super::bindings::{MPI_UNWEIGHTED, MPI_WEIGHTS_EMPTY};
use super::comm::{Communicator, Made};
use super::info::Info;
use super::prelude::*;

pub struct Topology {
    shape: Shape,
    pub neighbours: Neighbours,
}

enum Shape {
    Cartesian(Grid),
    Graph(Graph),
    /// The weights of the sources and of the destinations, if it has any.
    Distributed(Option<[Vec<i32>; 2]>),
}

/// A whole graph, as the program gave it: where each node's edges end, and the edges.
struct Graph {
    ends: Vec<i32>,
    edges: Vec<i32>,
}

impl Graph {
    fn new(comm: &Communicator, nodes: Count, ends: Array<i32>, edges: Array<i32>) -> Result<Self> {
        let (nodes, ranks) = (nodes.or(MPI_ERR_ARG)?, comm.intra()?.size());
        require!(nodes <= ranks, MPI_ERR_ARG, "nnodes is {nodes}, but the communicator has {ranks} ranks");
        let ends = ends.get(nodes)?.to_vec();
        require!([0].iter().chain(&ends).is_sorted(), MPI_ERR_ARG, "index must not be negative or decrease");
        let edges = edges.get(ends.last().map_or(0, |&end| end as usize))?.to_vec();
        let inside = edges.iter().all(|&node| (node as usize) < nodes);
        require!(inside, MPI_ERR_RANK, "edges names a node outside 0 to {}", nodes - 1);
        Ok(Self { ends, edges })
    }

    fn neighbours(&self, node: i32) -> Result<&[i32]> {
        let (node, nodes) = (node as usize, self.ends.len());
        require!(node < nodes, MPI_ERR_RANK, "rank is {}, but the graph has {nodes} nodes", node as i32);
        let start = node.checked_sub(1).map_or(0, |before| self.ends[before]);
        Ok(&self.edges[start as usize..self.ends[node] as usize])
    }
}

impl Communicator {
    pub fn topology(&self) -> Result<&Topology> {
        self.topology.as_deref().ok_or_else(|| Failure::new(MPI_ERR_TOPOLOGY, "comm has no topology"))
    }

    fn grid(&self) -> Result<&Grid> {
        match &self.topology()?.shape {
            Shape::Cartesian(grid) => Ok(grid),
            _ => Err(Failure::new(MPI_ERR_TOPOLOGY, "the topology of comm is not Cartesian")),
        }
    }

    fn graph(&self) -> Result<&Graph> {
        match &self.topology()?.shape {
            Shape::Graph(graph) => Ok(graph),
            _ => Err(Failure::new(MPI_ERR_TOPOLOGY, "the topology of comm is not a graph")),
        }
    }

    fn distributed(&self) -> Result<(&Neighbours, Option<&[Vec<i32>; 2]>)> {
        match self.topology()? {
            Topology { shape: Shape::Distributed(weights), neighbours } => Ok((neighbours, weights.as_ref())),
            _ => Err(Failure::new(MPI_ERR_TOPOLOGY, "the topology of comm is not a distributed graph")),
        }
    }

    /// Splits by `colour`, and gives each part the topology that `arrange` makes for this rank's place in it.
    fn arranged(
        &self,
        call: Call,
        colour: Option<usize>,
        arrange: impl FnOnce(usize) -> Result<Topology>,
    ) -> Result<CommHandle> {
        let part = self.intra()?.split_as(call.name, colour, 0)?;
        let topology = part.as_ref().map(|part| arrange(part.rank())).transpose()?;
        self.child(part.map(Made::Intra), topology.map(Arc::new))
    }

    /// This rank, if a topology of `size` ranks holds it.
    fn place_in(&self, size: usize) -> Option<usize> {
        Some(self.rank()).filter(|&rank| rank < size)
    }
}

fn cartesian(grid: Grid) -> impl FnOnce(usize) -> Result<Topology> {
    |rank| Ok(Topology { neighbours: grid.neighbours(rank), shape: Shape::Cartesian(grid) })
}

fn new_grid(comm: &Communicator, axes: Count, lens: Array<i32>, periods: Array<i32>) -> Result<Grid> {
    let (axes, ranks) = (axes.or(MPI_ERR_DIMS)?, comm.intra()?.size());
    let axis = |(&len, &period): (&i32, &i32)| {
        Ok(Axis { len: Count(len.into(), lens.1).or(MPI_ERR_DIMS)?, periodic: period != 0 })
    };
    let grid = Grid::new(lens.get(axes)?.iter().zip(periods.get(axes)?).map(axis).collect::<Result<_>>()?)?;
    let places = grid.size();
    require!(
        places <= ranks,
        MPI_ERR_ARG,
        "the grid has {places} places, but the communicator has {ranks} ranks"
    );
    Ok(grid)
}

fn rank_or(otherwise: i32, rank: Option<usize>) -> i32 {
    rank.map_or(otherwise, |rank| rank as i32)
}

pub fn mpi_topo_test(_: Call, comm: &Communicator, kind: Out<i32>) -> Result {
    kind.give(match comm.topology.as_ref().map(|topology| &topology.shape) {
        Some(Shape::Cartesian(_)) => MPI_CART,
        Some(Shape::Graph(_)) => MPI_GRAPH,
        Some(Shape::Distributed(_)) => MPI_DIST_GRAPH,
        None => MPI_UNDEFINED,
    })
}

pub fn mpi_dims_create(_: Call, ranks: Count, axes: Count, dims: ArrayOut<i32>) -> Result {
    let name = dims.1;
    let dims = dims.get(axes.or(MPI_ERR_DIMS)?)?;
    let given =
        dims.iter().map(|&len| Ok(Some(Count(len.into(), name).or(MPI_ERR_DIMS)?).filter(|&len| len != 0)));
    let lens = Grid::balanced(ranks.or(MPI_ERR_ARG)?, &given.collect::<Result<Vec<_>>>()?)?;
    dims.iter_mut().zip(lens).for_each(|(place, len)| *place = len as i32);
    Ok(())
}

pub fn mpi_cart_create(
    call: Call,
    comm: &Communicator,
    axes: Count,
    lens: Array<i32>,
    periods: Array<i32>,
    _reorder: bool,
    new: Out<CommHandle>,
) -> Result {
    let grid = new_grid(comm, axes, lens, periods)?;
    new.give(comm.arranged(call, comm.place_in(grid.size()).map(|_| 0), cartesian(grid))?)
}

pub fn mpi_cart_map(
    _: Call,
    comm: &Communicator,
    axes: Count,
    lens: Array<i32>,
    periods: Array<i32>,
    rank: Out<i32>,
) -> Result {
    rank.give(rank_or(MPI_UNDEFINED, comm.place_in(new_grid(comm, axes, lens, periods)?.size())))
}

pub fn mpi_cart_sub(call: Call, comm: &Communicator, keep: Array<i32>, new: Out<CommHandle>) -> Result {
    let grid = comm.grid()?;
    let keep: Vec<_> = keep.get(grid.axes().len())?.iter().map(|&keep| keep != 0).collect();
    let (number, slice) = grid.slice(comm.rank(), &keep);
    new.give(comm.arranged(call, Some(number), cartesian(slice))?)
}

pub fn mpi_cartdim_get(_: Call, comm: &Communicator, axes: Out<i32>) -> Result {
    axes.give(comm.grid()?.axes().len() as i32)
}

pub fn mpi_cart_get(
    call: Call,
    comm: &Communicator,
    room: Count,
    lens: ArrayOut<i32>,
    periods: ArrayOut<i32>,
    coordinates: ArrayOut<i32>,
) -> Result {
    mpi_cart_coords(call, comm, Later(comm.rank() as i32, &"rank"), room, coordinates)?;
    let axes = comm.grid()?.axes();
    lens.fill(axes.len(), axes.iter().map(|axis| axis.len as i32))?;
    periods.fill(axes.len(), axes.iter().map(|axis| axis.periodic.into()))
}

pub fn mpi_cart_coords(
    _: Call,
    comm: &Communicator,
    rank: Later<i32>,
    room: Count,
    out: ArrayOut<i32>,
) -> Result {
    let coordinates = comm.grid()?.coordinates(comm.peers.get(rank, MPI_ERR_RANK)?);
    let (room, axes) = (room.or(MPI_ERR_ARG)?, coordinates.len());
    require!(room >= axes, MPI_ERR_ARG, "maxdims is {room}, but the grid has {axes} dimensions");
    out.fill(room, coordinates.into_iter().map(|at| at as i32))
}

pub fn mpi_cart_rank(_: Call, comm: &Communicator, coordinates: Array<i32>, rank: Out<i32>) -> Result {
    let grid = comm.grid()?;
    let coordinates: Vec<_> = coordinates.get(grid.axes().len())?.iter().map(|&at| at.into()).collect();
    let outside = || Failure::new(MPI_ERR_ARG, format!("coords {coordinates:?} lie outside the grid"));
    rank.give(grid.rank_at(&coordinates).ok_or_else(outside)? as i32)
}

pub fn mpi_cart_shift(
    _: Call,
    comm: &Communicator,
    axis: Count,
    distance: i64,
    source: Out<i32>,
    destination: Out<i32>,
) -> Result {
    let (grid, axis) = (comm.grid()?, axis.or(MPI_ERR_ARG)?);
    let axes = grid.axes().len();
    require!(axis < axes, MPI_ERR_ARG, "direction is {axis}, but the grid has {axes} dimensions");
    source.set(rank_or(MPI_PROC_NULL, grid.step(comm.rank(), axis, -distance)));
    destination.give(rank_or(MPI_PROC_NULL, grid.step(comm.rank(), axis, distance)))
}

pub fn mpi_graph_create(
    call: Call,
    comm: &Communicator,
    nodes: Count,
    ends: Array<i32>,
    edges: Array<i32>,
    _reorder: bool,
    new: Out<CommHandle>,
) -> Result {
    let graph = Graph::new(comm, nodes, ends, edges)?;
    new.give(comm.arranged(call, comm.place_in(graph.ends.len()).map(|_| 0), |rank| {
        let ranks: Vec<_> = graph.neighbours(rank as i32)?.iter().map(|&node| node as usize).collect();
        Ok(Topology { neighbours: Neighbours::new(&ranks, &ranks), shape: Shape::Graph(graph) })
    })?)
}

pub fn mpi_graph_map(
    _: Call,
    comm: &Communicator,
    nodes: Count,
    ends: Array<i32>,
    edges: Array<i32>,
    rank: Out<i32>,
) -> Result {
    rank.give(rank_or(MPI_UNDEFINED, comm.place_in(Graph::new(comm, nodes, ends, edges)?.ends.len())))
}

pub fn mpi_graphdims_get(_: Call, comm: &Communicator, nodes: Out<i32>, edges: Out<i32>) -> Result {
    let graph = comm.graph()?;
    nodes.set(graph.ends.len() as i32);
    edges.give(graph.edges.len() as i32)
}

pub fn mpi_graph_get(
    _: Call,
    comm: &Communicator,
    node_room: Count,
    edge_room: Count,
    ends: ArrayOut<i32>,
    edges: ArrayOut<i32>,
) -> Result {
    let graph = comm.graph()?;
    ends.fill(node_room.or(MPI_ERR_ARG)?, graph.ends.iter().copied())?;
    edges.fill(edge_room.or(MPI_ERR_ARG)?, graph.edges.iter().copied())
}

pub fn mpi_graph_neighbors_count(_: Call, comm: &Communicator, rank: i32, count: Out<i32>) -> Result {
    count.give(comm.graph()?.neighbours(rank)?.len() as i32)
}

pub fn mpi_graph_neighbors(
    _: Call,
    comm: &Communicator,
    rank: i32,
    room: Count,
    out: ArrayOut<i32>,
) -> Result {
    out.fill(room.or(MPI_ERR_ARG)?, comm.graph()?.neighbours(rank)?.iter().copied())
}

fn is(array: *const i32, marker: &AtomicPtr<i32>) -> bool {
    array == marker.load(Ordering::Relaxed)
}

fn ranks_of(comm: &Communicator, ranks: Array<i32>, len: usize) -> Result<Vec<usize>> {
    ranks.get(len)?.iter().map(|&rank| comm.peers.get(Later(rank, ranks.1), MPI_ERR_RANK)).collect()
}

fn weights_of(weights: Array<i32>, len: usize) -> Result<Option<Vec<i32>>> {
    if is(weights.address(), &MPI_UNWEIGHTED) {
        return Ok(None);
    }
    let lacking = len > 0 && is(weights.address(), &MPI_WEIGHTS_EMPTY);
    require!(!lacking, MPI_ERR_ARG, "{} is MPI_WEIGHTS_EMPTY, but there are {len} edges", weights.1);
    let given = weights.get(len)?;
    require!(given.iter().all(|&weight| weight >= 0), MPI_ERR_ARG, "{} holds a negative weight", weights.1);
    Ok(Some(given.to_vec()))
}

pub fn mpi_dist_graph_create_adjacent(
    call: Call,
    comm: &Communicator,
    incoming: Count,
    sources: Array<i32>,
    source_weights: Array<i32>,
    outgoing: Count,
    destinations: Array<i32>,
    destination_weights: Array<i32>,
    _hints: Option<&Info>,
    _reorder: bool,
    new: Out<CommHandle>,
) -> Result {
    let (incoming, outgoing) = (incoming.or(MPI_ERR_ARG)?, outgoing.or(MPI_ERR_ARG)?);
    let neighbours =
        Neighbours::new(&ranks_of(comm, sources, incoming)?, &ranks_of(comm, destinations, outgoing)?);
    let weights = weights_of(source_weights, incoming)?.zip(weights_of(destination_weights, outgoing)?);
    new.give(comm.arranged(call, Some(0), |_| {
        Ok(Topology { neighbours, shape: Shape::Distributed(weights.map(Into::into)) })
    })?)
}

pub fn mpi_dist_graph_create(
    call: Call,
    comm: &Communicator,
    n: Count,
    sources: Array<i32>,
    degrees: Counts,
    destinations: Array<i32>,
    weights: Array<i32>,
    _hints: Option<&Info>,
    _reorder: bool,
    new: Out<CommHandle>,
) -> Result {
    let n = n.or(MPI_ERR_ARG)?;
    let degrees = degrees.iter(n)?.map(|degree| degree.or(MPI_ERR_ARG)).collect::<Result<Vec<_>>>()?;
    let total = degrees.iter().sum();
    let (destinations, weights) = (ranks_of(comm, destinations, total)?, weights_of(weights, total)?);
    let sources = ranks_of(comm, sources, n)?
        .into_iter()
        .zip(degrees)
        .flat_map(|(rank, degree)| std::iter::repeat_n(rank, degree));
    let weight = |index: usize| weights.as_ref().map_or(1, |weights| weights[index] as usize);
    let edge = |(index, (from, to))| Edge { from, to, weight: weight(index) };
    let edges: Vec<_> = sources.zip(destinations).enumerate().map(edge).collect();

    let (incoming, outgoing) = comm.intra()?.distribute_edges(call.name, &edges)?;
    let sources: Vec<_> = incoming.iter().map(|edge| edge.from).collect();
    let neighbours = Neighbours::new(&sources, &outgoing.iter().map(|edge| edge.to).collect::<Vec<_>>());
    let weights = weights
        .map(|_| [incoming, outgoing].map(|edges| edges.iter().map(|edge| edge.weight as i32).collect()));
    new.give(
        comm.arranged(call, Some(0), |_| Ok(Topology { neighbours, shape: Shape::Distributed(weights) }))?,
    )
}

pub fn mpi_dist_graph_neighbors_count(
    _: Call,
    comm: &Communicator,
    incoming: Out<i32>,
    outgoing: Out<i32>,
    weighted: Out<i32>,
) -> Result {
    let (neighbours, weights) = comm.distributed()?;
    incoming.set(neighbours.sources().len() as i32);
    outgoing.set(neighbours.destinations().len() as i32);
    weighted.give(weights.is_some().into())
}

pub fn mpi_dist_graph_neighbors(
    _: Call,
    comm: &Communicator,
    source_room: Count,
    sources: ArrayOut<i32>,
    source_weights: ArrayOut<i32>,
    destination_room: Count,
    destinations: ArrayOut<i32>,
    destination_weights: ArrayOut<i32>,
) -> Result {
    let (neighbours, weights) = comm.distributed()?;
    let sides = [
        (neighbours.sources(), source_room, sources, source_weights),
        (neighbours.destinations(), destination_room, destinations, destination_weights),
    ];
    for (side, (ranks, room, ranks_out, weights_out)) in sides.into_iter().enumerate() {
        let room = room.or(MPI_ERR_ARG)?;
        ranks_out.fill(room, ranks.iter().map(|&rank| rank_or(MPI_PROC_NULL, rank)))?;
        let wanted =
            ![&MPI_UNWEIGHTED, &MPI_WEIGHTS_EMPTY].iter().any(|marker| is(weights_out.address(), marker));
        if let (Some(weights), true) = (weights, wanted) {
            weights_out.fill(room, weights[side].iter().copied())?;
        }
    }
    Ok(())
}
