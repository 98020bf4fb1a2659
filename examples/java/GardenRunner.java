import info.gridworld.actor.ActorWorld;
import info.gridworld.actor.Actor;
import info.gridworld.actor.Rock;
import info.gridworld.grid.BoundedGrid;
import info.gridworld.grid.Location;
import java.awt.Color;

/** Two bugs plant flowers, and three gardeners pick them. */
public class GardenRunner {
    public static void main(String[] args) {
        ActorWorld world = new ActorWorld(new BoundedGrid<Actor>(9, 13));
        world.add(new Location(4, 3), new SpiralBug(Color.ORANGE));
        world.add(new Location(4, 9), new SpiralBug(Color.MAGENTA));
        for (int i = 0; i < 3; i++) {
            world.add(new Gardener());
            world.add(new Rock());
        }
        world.setMessage("Each gardener takes the colour of its last flower.");
        world.show();
    }
}
