package dev.ferrolux.sandbox.game.client;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.mojang.blaze3d.pipeline.RenderTarget;
import com.mojang.renderpearl.api.textures.GpuTexture;
import com.mojang.renderpearl.backend.opengl.GlTexture;
import dev.ferrolux.sandbox.game.BlockCatalog;
import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.render.LevelView;
import dev.ferrolux.sandbox.world.CameraPose;
import dev.ferrolux.sandbox.world.Dimension;
import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.block.BlockType;
import dev.ferrolux.sandbox.world.block.MapColour;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import net.minecraft.client.Minecraft;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.core.BlockPos;
import net.minecraft.core.SectionPos;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.EmptyBlockGetter;
import net.minecraft.world.level.LightLayer;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunkSection;
import net.minecraft.world.level.lighting.LayerLightEventListener;
import net.neoforged.neoforge.client.blaze3d.validation.ValidationGpuTexture;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The stand-in must not flatter a mod: these are the ways in which it is as hard as the game. */
@EnabledOnOs(OS.LINUX)
class GameTest {
    /** Looks along +z at a wall that is 8 blocks away. */
    private static final CameraPose EYE = new CameraPose(new Vector3d(8, 8, 2), 0, 0);

    private static final List<Sighting> SIGHTINGS = new ArrayList<>();
    private static Game game;

    /** What a mod finds once a level is drawn. */
    private record Sighting(ClientLevel level, int width, Matrix4f projection, float distanceAhead) {}

    @BeforeAll
    static void start(@TempDir Path folder) {
        game = Game.start(GameSettings.hidden(folder, 64, 36));
        game.addListener(new GameListener() {
            @Override
            public void afterWorldHooks(LevelView view, FrameTarget target) {
                Matrix4f projection = new Matrix4f(view.projection());
                float depth = centreDepth(target);
                // The pixel's centre lies half a pixel from the middle, which a tilted near plane makes matter.
                Vector3f clip = new Vector3f(
                        1f / target.width(),
                        1f / target.height(),
                        game.window().gl().zeroToOne() ? depth : 2 * depth - 1);
                float distance = -projection.invert(new Matrix4f()).transformProject(clip).z;
                SIGHTINGS.add(new Sighting(Minecraft.getInstance().level, mainTarget().width, projection, distance));
            }
        });
    }

    @AfterAll
    static void stop() {
        game.close();
    }

    @BeforeEach
    void join() {
        SIGHTINGS.clear();
        game.setPaused(false);
        game.setBobbing(false);
        game.setTexturesWrapped(false);
        game.resize(64, 36);
        game.setCamera(EYE);
        game.join(worldWithWallsAt(Dimension.OVERWORLD, 10));
    }

    @Test
    void depthIsIntactAtTheWorldHookAndGoneAfterTheFrame() {
        game.frame(0);

        assertEquals(8, SIGHTINGS.getFirst().distanceAhead(), 0.01);
        assertEquals(0, centreDepth(game.target()));
    }

    @Test
    void theRenderStatesProjectionLacksBobbing() {
        game.setBobbing(true);
        game.tick();
        game.frame(0.5f);

        assertNotEquals(
                Minecraft.getInstance()
                        .gameRenderer
                        .gameRenderState()
                        .levelRenderState
                        .cameraRenderState
                        .projectionMatrix,
                SIGHTINGS.getFirst().projection());
    }

    @Test
    void aNestedViewHasItsOwnLevelSizeAndNearPlane() {
        NestedView portal = game.openNestedView(worldWithWallsAt(Dimension.NETHER, 4, 14), EYE, 32, 32);
        game.frame(0);
        portal.clipAt(new Vector4f(0.2f, 0, -1, -6));
        game.frame(0);

        assertEquals(
                List.of(portal.level(), game.level(), portal.level(), game.level()),
                SIGHTINGS.stream().map(Sighting::level).toList());
        assertArrayEquals(
                new int[] {32, 64, 32, 64},
                SIGHTINGS.stream().mapToInt(Sighting::width).toArray());
        assertArrayEquals(
                new double[] {2, 8, 12, 8},
                SIGHTINGS.stream().mapToDouble(Sighting::distanceAhead).toArray(),
                0.01);
    }

    @Test
    void newStorageMeansNewTextureObjects() {
        GpuTexture before = mainTarget().getColorTexture();
        game.resize(48, 48);
        assertTrue(before.isClosed());
        assertEquals(48, mainTarget().getDepthTexture().getHeight(0));

        RenderTarget replaced = mainTarget();
        game.replaceMainTarget();
        assertNotSame(replaced, mainTarget());
        assertNull(replaced.getColorTexture());
    }

    @Test
    void aWrappedTextureIsNoGlTexture() {
        game.setTexturesWrapped(true);

        GpuTexture real = assertInstanceOf(
                        ValidationGpuTexture.class, mainTarget().getDepthTexture())
                .getRealTexture();
        assertEquals(game.target().depthTexture(), ((GlTexture) real).glId());
    }

    @Test
    void pausingStopsTime() {
        game.tick();
        game.frame(0.25f);
        game.setPaused(true);
        game.tick();
        game.frame(0.75f);

        assertEquals(1.25, game.time());
    }

    @Test
    void aChunksLightArrivesAfterItsBlocks() {
        game.setBlock(8, 8, 8, "minecraft:glowstone");
        LayerLightEventListener light = game.level().getLightEngine().getLayerListener(LightLayer.BLOCK);
        assertNull(light.getDataLayerData(SectionPos.of(0, 0, 0)));

        game.frame(0);
        assertEquals(13, light.getDataLayerData(SectionPos.of(0, 0, 0)).get(8, 8, 6));

        game.setBlock(8, 8, 8, "minecraft:air");
        game.frame(0);
        assertEquals(0, light.getDataLayerData(SectionPos.of(0, 0, 0)).get(8, 8, 6));
    }

    @Test
    void anUnloadedChunkIsGone() {
        game.world().unload(0, 0);

        assertNull(game.level().getChunkSource().getChunkNow(0, 0));
    }

    @Test
    void onlyACopyOfASectionCanBeReadOnAWorker() {
        ClientLevel level = game.level();
        LevelChunkSection live = level.getChunkSource().getChunkNow(0, 0).getSections()[-level.getMinSectionY()];
        LevelChunkSection copy = live.copy();

        assertSame(
                live.getBlockState(1, 1, 10),
                CompletableFuture.supplyAsync(() -> copy.getBlockState(1, 1, 10))
                        .join());
        assertThrows(
                CompletionException.class, CompletableFuture.supplyAsync(() -> live.getBlockState(1, 1, 10))::join);
    }

    @Test
    void anotherServerHasOtherIdsAndBlocksThatThrow() {
        BlockState stone = BlockCatalog.stateOf(BlockCatalog.parse("minecraft:stone"));
        int id = Block.getId(stone);
        game.leave();
        BlockCatalog.register(BlockType.custom("mod:faulty", 1, MapColour.NONE, variant -> {
            throw new ArithmeticException();
        }));
        BlockCatalog.shuffleIds(1);
        game.join(worldWithWallsAt(Dimension.OVERWORLD, 10));
        game.setBlock(8, 8, 8, "mod:faulty");
        game.frame(0);

        assertNotEquals(id, Block.getId(stone));
        BlockState faulty = game.level().getBlockState(new BlockPos(8, 8, 8));
        assertThrows(ArithmeticException.class, () -> faulty.getShape(EmptyBlockGetter.INSTANCE, BlockPos.ZERO));
    }

    @Test
    void anEntityMovesBetweenTicksAndCanBeRemoved() {
        Entity pig = game.spawn("minecraft:pig", new Vector3d(4, 0, 4), 0.9f, 0.9f);
        game.tick();
        pig.body().moveTo(new Vector3d(8, 0, 4));
        assertEquals(5, pig.getPosition(0.25f).x);
        assertFalse(pig.isRemoved());

        game.remove(pig);
        assertTrue(pig.isRemoved());
        assertNull(game.level().getEntity(pig.getId()));
    }

    private static World worldWithWallsAt(Dimension dimension, int... zs) {
        World world = new World(dimension);
        for (int z : zs) {
            world.fill(0, 0, z, 15, 15, z, BlockCatalog.parse("minecraft:stone"));
        }
        return world;
    }

    private static RenderTarget mainTarget() {
        return Minecraft.getInstance().gameRenderer.mainRenderTarget();
    }

    private static float centreDepth(FrameTarget target) {
        return target.readDepth()[target.height() / 2 * target.width() + target.width() / 2];
    }
}
