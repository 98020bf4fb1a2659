import info.gridworld.actor.*;
import info.gridworld.grid.*;

public class ShrimpRunner {
    public static void main(String[] args) {
        ActorWorld world = new ActorWorld(new BoundedGrid<Actor>(20, 30));
        for (int i = 0; i < 100; i++) world.add(new Shrimp());
        for (int i = 0; i < 20; i++) world.add(new Rock());
        world.show();
    }
}
