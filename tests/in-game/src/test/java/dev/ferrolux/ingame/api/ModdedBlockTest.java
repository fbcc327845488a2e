package dev.ferrolux.ingame.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.ingame.harness.GameLog;
import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.sandbox.game.BlockCatalog;
import dev.ferrolux.sandbox.world.block.BlockType;
import dev.ferrolux.sandbox.world.block.Box;
import dev.ferrolux.sandbox.world.block.MapColour;
import dev.ferrolux.sandbox.world.block.Shapes;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.minecraft.world.level.block.Block;
import org.junit.jupiter.api.Test;

/** Blocks cannot be unregistered, so the property gives these tests a game of their own. */
@InGame(properties = "test.modded=true")
class ModdedBlockTest extends OnTheFloor {
    @Test
    void ofAMillionStatesOnlyThoseInUseAreAsked() {
        Set<Integer> asked = ConcurrentHashMap.newKeySet();
        Shapes roof = Shapes.of(List.of(Box.pixels(0, 15, 0, 16, 16, 16)));
        register("test:machine", 1_000_000, variant -> {
            asked.add(variant);
            return variant == 999_999 ? Shapes.CUBE : roof;
        });
        floor.wall("test:machine[variant=999999]");
        floor.add(Floor.searchlight());
        Floor.Glow walled = floor.settled();
        assertTrue(walled.at(-2, 0.5) > 0);
        assertEquals(0, walled.at(2, 0.5));
        floor.wall("test:machine[variant=7]");
        assertTrue(floor.frame().at(2, 0.5) > 0);
        assertEquals(Set.of(7, 999_999), asked);
    }

    @Test
    void anIdThatWasAWallMayBeNothingOnTheNextServer() {
        register("test:mixed", 4_000, variant -> variant % 2 == 0 ? Shapes.CUBE : Shapes.EMPTY);
        Set<Integer> wallIds = new HashSet<>();
        floor.add(Floor.searchlight());
        floor.settled();
        for (int variant = 0; variant < 4_000; variant += 2) {
            floor.wall(mixed(variant));
            wallIds.add(idOf(mixed(variant)));
        }
        assertEquals(0, floor.frame().at(2, 0.5));

        floor.game().leave();
        BlockCatalog.shuffleIds(9);
        floor.rejoin();
        floor.wall(IntStream.iterate(1, variant -> variant < 4_000, variant -> variant + 2)
                .mapToObj(ModdedBlockTest::mixed)
                .filter(state -> wallIds.contains(idOf(state)))
                .findFirst()
                .orElseThrow());
        floor.add(Floor.searchlight());
        assertTrue(floor.frame().at(2, 0.5) > 0);
    }

    @Test
    void aShapeThatThrowsCostsOnlyItsBlockAndOneLogLine() {
        register("test:broken", 2, variant -> {
            throw new IllegalStateException("needs its\nblock entity");
        });
        floor.wall("minecraft:stone");
        floor.game().setBlock(0, Floor.Y, 0, "test:broken[variant=0]");
        floor.game().setBlock(-5, Floor.Y, 4, "test:broken[variant=1]");
        floor.add(Floor.searchlight());
        List<String> log = GameLog.during(floor::settled);

        assertTrue(floor.frame().at(2, 0.5) > 0, "the broken block casts nothing");
        assertEquals(0, floor.frame().at(2, 2.5), "the stone beside it does");
        assertEquals(1, log.size(), log::toString);
        assertTrue(log.getFirst().matches(".*test:broken.*needs its block entity"), log::toString);
    }

    private static String mixed(int variant) {
        return "test:mixed[variant=" + variant + "]";
    }

    private static int idOf(String state) {
        return Block.getId(BlockCatalog.stateOf(BlockCatalog.parse(state)));
    }

    private void register(String name, int states, IntFunction<Shapes> shapes) {
        floor.game().leave();
        BlockCatalog.register(BlockType.custom(name, states, MapColour.STONE, shapes));
        floor.rejoin();
    }
}
