import info.gridworld.actor.Bug;
import java.awt.Color;

/** Walks an ever wider spiral, and starts a new one when something is in its way. */
public class SpiralBug extends Bug {
    private int sideLength = 1;
    private int steps;

    public SpiralBug(Color color) {
        super(color);
    }

    @Override
    public void act() {
        if (steps < sideLength && canMove()) {
            move();
            steps++;
        } else {
            sideLength = steps < sideLength ? 1 : sideLength + 1;
            steps = 0;
            turn();
            turn();
        }
    }
}
