import { expect, test } from 'vitest';
import { javaFiles, openRunner } from '../support/java.js';

test("the inspector shows what Java's maps and sets hold", async () => {
  const Main = `public class Main extends Rock {
    Map<String, Integer> meals = new TreeMap<>();
    Set<Location> seen = new HashSet<>();
    Map<Integer, Integer> many = new HashMap<>();
    Main() {
      meals.put("rock", 2); meals.put("bug", 1); seen.add(new Location(1, 2));
      for (int n = 0; n < 1500; n++) many.put(n, n);
    }
    public static void main(String[] args) {
      ActorWorld world = new ActorWorld();
      world.add(new Location(0, 0), new Main());
      world.show();
    } }`;
  const { runtime, scene } = await openRunner(javaFiles({ Main }));
  expect(runtime.create(scene).inspect({ row: 0, col: 0 }).fields).toEqual([
    ['meals', '{"bug": 1, "rock": 2}'],
    ['seen', '{(1, 2)}'],
    ['many', '{1,500 items}'],
  ]);
});
