import info.gridworld.actor.Actor;
import info.gridworld.actor.Critter;
import info.gridworld.actor.Flower;
import java.util.ArrayList;

/** Picks one flower a turn, and says so whenever it has a bunch. */
public class Gardener extends Critter {
    private static final int BUNCH = 6;
    private static int bunches;

    private int picked;

    @Override
    public void processActors(ArrayList<Actor> actors) {
        for (Actor actor : actors) {
            if (actor instanceof Flower) {
                pick(actor);
                return;
            }
        }
    }

    private void pick(Actor flower) {
        setColor(flower.getColor());
        flower.removeSelfFromGrid();
        picked++;
        if (picked % BUNCH == 0) {
            bunches++;
            System.out.println("Bunch " + bunches + " tied at " + getLocation());
        }
    }
}
