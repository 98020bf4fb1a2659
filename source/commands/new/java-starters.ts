import type { Base } from './starters.js';

/** `$NAME` stands for the class's name. Java has GridWorld alone. */
export const JAVA_STARTERS: Readonly<Partial<Record<Base, string>>> = {
  critter: `import info.gridworld.actor.Actor;
import info.gridworld.actor.Critter;
import info.gridworld.actor.Rock;
import info.gridworld.grid.Location;
import java.util.ArrayList;

// A critter's turn has five phases: getActors, processActors, getMoveLocations,
// selectMoveLocation and makeMove. Override those that you want to change.
public class $NAME extends Critter {
    // What it does to its neighbours. This one eats the rocks.
    @Override
    public void processActors(ArrayList<Actor> actors) {
        for (Actor actor : actors) {
            if (actor instanceof Rock) {
                actor.removeSelfFromGrid();
            }
        }
    }

    // Where it may go. One of these is picked at random.
    @Override
    public ArrayList<Location> getMoveLocations() {
        return getGrid().getEmptyAdjacentLocations(getLocation());
    }
}
`,

  bug: `import info.gridworld.actor.Bug;

// A bug has canMove(), move() and turn(), which turns it 45 degrees to the right.
public class $NAME extends Bug {
    private int steps;

    // One turn. This one takes two steps and then turns, so it walks in a ring.
    @Override
    public void act() {
        if (steps < 2 && canMove()) {
            move();
            steps++;
        } else {
            turn();
            steps = 0;
        }
    }
}
`,

  actor: `import info.gridworld.actor.Actor;
import info.gridworld.grid.Location;

// An actor can do anything in its turn.
public class $NAME extends Actor {
    // One turn. This one goes ahead if it can, and otherwise turns right.
    @Override
    public void act() {
        Location ahead = getLocation().getAdjacentLocation(getDirection());
        if (getGrid().isValid(ahead) && getGrid().get(ahead) == null) {
            moveTo(ahead);
        } else {
            setDirection(getDirection() + Location.RIGHT);
        }
    }
}
`,

  grid: `import info.gridworld.grid.AbstractGrid;
import info.gridworld.grid.Location;
import java.util.ArrayList;
import java.util.TreeMap;

// A grid writes these seven methods, and inherits the rest. This one keeps its full cells in a
// map: can you do without one?
public class $NAME<E> extends AbstractGrid<E> {
    private final int rows;
    private final int cols;
    private final TreeMap<Location, E> cells = new TreeMap<>();

    public $NAME(int rows, int cols) {
        this.rows = rows;
        this.cols = cols;
    }

    public int getNumRows() {
        return rows;
    }

    public int getNumCols() {
        return cols;
    }

    public boolean isValid(Location loc) {
        return loc.getRow() >= 0 && loc.getRow() < rows && loc.getCol() >= 0 && loc.getCol() < cols;
    }

    // The occupant of a cell, or null.
    public E get(Location loc) {
        return cells.get(loc);
    }

    // Stores an occupant, and returns the one that was there, or null.
    public E put(Location loc, E occupant) {
        return cells.put(loc, occupant);
    }

    // Empties a cell, and returns the occupant that was there, or null.
    public E remove(Location loc) {
        return cells.remove(loc);
    }

    // Actors take their turns in this order.
    public ArrayList<Location> getOccupiedLocations() {
        return new ArrayList<>(cells.keySet());
    }
}
`,

  driver: `import info.gridworld.actor.ActorWorld;
import info.gridworld.actor.Bug;
import info.gridworld.actor.Critter;
import info.gridworld.actor.Rock;
import info.gridworld.grid.Location;
import java.awt.Color;

// A runner makes a world, puts actors in it, and shows it.
// It can use any class of your own that is in the same folder.
public class $NAME {
    public static void main(String[] args) {
        ActorWorld world = new ActorWorld();
        world.add(new Location(7, 2), new Bug(Color.ORANGE));

        // With no location, an actor goes to a random empty cell.
        world.add(new Critter());
        world.add(new Rock());

        world.setMessage("$NAME");
        world.show();
    }
}
`,
};
