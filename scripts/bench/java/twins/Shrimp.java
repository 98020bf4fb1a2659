import info.gridworld.actor.*;
import info.gridworld.grid.*;
import java.util.ArrayList;

public class Shrimp extends Critter {
    private static final int[] IN_FRONT = {Location.AHEAD, Location.HALF_LEFT, Location.HALF_RIGHT};
    private static final int[] SIDEWAYS = {Location.LEFT, Location.RIGHT};
    private int rocksSeen;

    public ArrayList<Actor> getActors() {
        ArrayList<Actor> actors = new ArrayList<Actor>();
        for (Location cell : cellsAt(IN_FRONT)) {
            Actor actor = getGrid().get(cell);
            if (actor != null) actors.add(actor);
        }
        return actors;
    }

    public void processActors(ArrayList<Actor> actors) {
        for (Actor actor : actors) {
            if (actor instanceof Rock) rocksSeen++;
        }
    }

    public ArrayList<Location> getMoveLocations() {
        ArrayList<Location> cells = new ArrayList<Location>();
        for (Location cell : cellsAt(SIDEWAYS)) {
            if (getGrid().get(cell) == null) cells.add(cell);
        }
        return cells;
    }

    public void makeMove(Location cell) {
        if (cell.equals(getLocation())) setDirection(getDirection() + (Math.random() < 0.5 ? -90 : 90));
        else super.makeMove(cell);
    }

    private ArrayList<Location> cellsAt(int[] angles) {
        ArrayList<Location> cells = new ArrayList<Location>();
        for (int angle : angles) {
            Location cell = getLocation().getAdjacentLocation(getDirection() + angle);
            if (getGrid().isValid(cell)) cells.add(cell);
        }
        return cells;
    }
}
