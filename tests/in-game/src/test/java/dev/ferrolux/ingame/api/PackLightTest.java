package dev.ferrolux.ingame.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.mojang.brigadier.exceptions.CommandSyntaxException;
import dev.ferrolux.api.render.ColorRgba;
import dev.ferrolux.api.render.light.LightShadow;
import dev.ferrolux.api.render.light.client.PointLightHandle;
import dev.ferrolux.ingame.effects.Pack;
import dev.ferrolux.ingame.harness.GameLog;
import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.ingame.host.Chat;
import dev.ferrolux.sandbox.game.BlockCatalog;
import dev.ferrolux.sandbox.loader.Installation;
import dev.ferrolux.sandbox.world.Chunk;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.minecraft.client.Minecraft;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.phys.Vec3;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Lights that no mod adds: those of resource packs, and the effect type {@code light}. */
class PackLightTest extends OnTheFloor {
    @AfterEach
    void restoreTheDefaults(Stage stage) throws CommandSyntaxException {
        Chat.ask(stage, "ferrolux lights dynamic auto");
        Chat.ask(stage, "ferrolux lights blocks off");
    }

    private static Pack lightsOf(String... files) {
        Pack pack = Pack.empty();
        for (int i = 0; i < files.length; i++) {
            pack.text(
                    "assets/t/ferrolux/lights/" + i + ".json",
                    Pack.json(files[i]).toString());
        }
        return pack;
    }

    private void load(Pack pack) {
        floor.game().link().server().setPacks(List.of(pack.folder()));
        Minecraft.getInstance().loadResourcePacks(List.of(pack.folder()));
    }

    private Entity spawn(String type, double x, double y, double z, String item) {
        Entity entity = floor.game().spawn(type, new Vector3d(x, y, z), 0.25f, 0.25f);
        entity.body().setInvisible(true);
        entity.body().setHolding(item);
        return entity;
    }

    private int active() {
        return lights.stats().active();
    }

    @Test
    void aPacksLightIsBitForBitTheOneThatAModAdds() {
        floor.wall("oak_fence[north=true,south=true]");
        floor.game().setBlock(-3, Floor.Y, 0, "poppy");
        PointLightHandle handle = floor.add(Floor.lamp(0, 0)
                .at(new Vec3(-2.5, Floor.Y + 1.75, 0.25))
                .color(ColorRgba.rgb(0xff8040))
                .brightness(3)
                .radius(9)
                .volumetric(0.5f)
                .shadows(LightShadow.worldSpace(0.8f, 8)));
        Picture fromMod = floor.settled().after();
        handle.close();
        floor.frame().assertDark();
        load(lightsOf("""
                {block: 'poppy', light: {offset: [0, 1.25, -0.25], color: '#FF8040', brightness: 3, radius: 9,
                                         volumetric: 0.5, shadows: {strength: 0.8, density: 8}}}"""));
        floor.settled().after().assertSameAs(fromMod);
    }

    @Test
    void anItemShinesHeldDroppedAndFramedButNotForASpectator() {
        load(lightsOf("{item: '#t:lamps', light: {radius: 3}}")
                .text("data/t/tags/item/lamps.json", "{\"values\": [\"t:lamp\"]}"));
        // It faces south, so its right hand is in the west.
        LivingEntity holder = (LivingEntity) floor.ghost(4, 0);
        holder.body().setHolding("t:lamp");
        floor.after(1).assertCentredAt(4 - 0.21, 0.18);
        holder.body().setHolding("minecraft:stick");
        holder.setOffhandItem(ItemStack.of("t:lamp"));
        floor.after(1).assertCentredAt(4 + 0.21, 0.18);
        floor.game().remove(holder);
        floor.frame().assertDark();

        Entity dropped = spawn("minecraft:item", -5, Floor.Y, 2, "t:lamp");
        floor.after(1).assertCentredAt(-5, 2);
        floor.game().remove(dropped);
        Entity frame = spawn("minecraft:item_frame", 1, Floor.Y + 1, -3, "t:lamp");
        floor.after(1).assertCentredAt(1, -3 + 0.3);
        frame.body().setHolding(null);

        Minecraft.getInstance().player.body().setHolding("t:lamp");
        floor.after(1).assertDark();
        assertEquals(0, active());
        floor.game().setSpectator(false);
        floor.after(1);
        assertEquals(1, active());
    }

    @Test
    void aHeldSpotFollowsTheGazeAndTheStepsBetweenTicks(Stage stage) {
        load(lightsOf("{item: 'spyglass', light: {shape: 'spot', cone_degrees: [4, 8], brightness: 4}}"));
        Entity holder = floor.ghost(0, 0);
        holder.body().setHolding("minecraft:spyglass");
        holder.body().look(-90, 45);
        // East, from a hand that is 1.425 high, and 0.13 ahead and 0.15 to the right at this pitch.
        floor.after(1).assertCentredAt(1.425 + 0.13 + 0.05, 0.15);
        holder.body().look(90, 45);
        stage.tick();
        holder.body().moveTo(new Vector3d(0, Floor.Y, 4));
        floor.frame(0.25f).assertCentredAt(-1.425 - 0.13 - 0.05, 1 - 0.15);
        floor.frame(0.75f).assertCentredAt(-1.425 - 0.13 - 0.05, 3 - 0.15);
    }

    @Test
    void aLightIsShadowedByAnyEntityButItsBearer(Stage stage) throws CommandSyntaxException {
        // It faces south, so the light is two blocks west of it.
        String light = "light: {offset: [2, 0, 0], radius: 9, brightness: 4, shadows: {}}";
        floor.ghost(0, 0).body().setInvisible(false);
        Entity bystander = floor.game().spawn("minecraft:cow", new Vector3d(-4, Floor.Y, 0), 0.6f, 1.9f);
        load(lightsOf("{entity: 'zombie', %s}".formatted(light)));
        assertTrue(floor.settled().at(2, 0) > 0);
        assertEquals(0, floor.frame().at(-6.5, 0));
        floor.game().remove(bystander);
        assertTrue(floor.frame().at(-6.5, 0) > 0);

        load(Pack.of(
                "{type: 'light', %s, positions: [{entity: '@e[type=zombie]', point: 'center'}]}".formatted(light)));
        stage.tick();
        Chat.ask(stage, "vfx play t:a");
        assertTrue(floor.settled().at(2, 0) > 0);
    }

    @Test
    void theBuiltInSetLightsTorchesAndFireUnlessAnotherModDoes(Stage stage) throws CommandSyntaxException {
        floor.ghost(-4, 0).body().setHolding("minecraft:torch");
        spawn("minecraft:item", 0, Floor.Y, 0, "minecraft:soul_lantern");
        List.of("blaze", "glow_squid", "fireball", "cow").forEach(type -> spawn("minecraft:" + type, 4, 66, 0, null));
        Entity zombie = floor.ghost(4, 4);
        floor.game().setBlock(0, Floor.Y, 3, "torch");
        assertTrue(floor.settled().total() > 0);
        assertEquals(5, active());
        zombie.body().setOnFire(true);
        floor.after(1);
        assertEquals(6, lights.stats().shadowed());

        Installation plain = Installation.current();
        Map<String, String> mods = new HashMap<>(plain.modVersions());
        mods.put("lambdynlights", "4.0.0");
        try {
            new Installation(plain.gameDir(), true, mods, plain.modJars()).makeCurrent();
            floor.rejoin();
            floor.ghost(-4, 0).body().setHolding("minecraft:torch");
            floor.settled().assertDark();
            assertTrue(
                    Chat.ask(stage, "ferrolux lights").getFirst().endsWith("off (auto: lambdynlights is installed)"));
            Chat.ask(stage, "ferrolux lights dynamic on");
            assertTrue(floor.frame().total() > 0);
        } finally {
            plain.makeCurrent();
        }
        Chat.ask(stage, "ferrolux lights dynamic off");
        floor.frame().assertDark();
    }

    @Test
    void theCommandTurnsPlacedBlocksOnAndSavesThat(Stage stage) throws CommandSyntaxException, IOException {
        floor.game().setBlock(0, Floor.Y, 0, "soul_torch");
        floor.settled().assertDark();
        assertEquals(
                List.of("Built-in lights of placed blocks (blocks): on"), Chat.ask(stage, "ferrolux lights blocks on"));
        Floor.Glow glow = floor.settled();
        assertTrue(glow.after().blue(110, 48) - glow.before().blue(110, 48)
                > 3 * (glow.after().red(110, 48) - glow.before().red(110, 48)));
        assertTrue(Files.readAllLines(Installation.current().configDir().resolve("ferrolux.properties"))
                .contains("builtin.blocks=on"));
        Chat.ask(stage, "ferrolux lights blocks off");
        floor.frame().assertDark();
        assertEquals(List.of(), stage.gl().record(stage::frame));
    }

    @Test
    void blockLightsFollowEditsInTheNextFrameAndChunksWithAFade(Stage stage) {
        load(lightsOf("{block: '#t:lamps[lit=true]', light: {offset: [0, 1.5, 0], radius: 4}}")
                .text("data/t/tags/block/lamps.json", "{\"values\": [\"redstone_lamp\"]}"));
        floor.game().setBlock(3, Floor.Y - 1, 2, "redstone_lamp[lit=false]");
        floor.settled().assertDark();
        floor.game().setBlock(3, Floor.Y - 1, 2, "redstone_lamp[lit=true]");
        assertTrue(floor.frame().at(3.5, 2.5) > 0);

        Chunk chunk = floor.game().world().unload(0, 0);
        floor.settled();
        assertEquals(0, active());
        floor.game().world().load(chunk);
        floor.frame().assertDark();
        double half = floor.after(5).total();
        assertTrue(half > 0 && floor.settled().total() > 1.5 * half);

        floor.game().setBlock(3, Floor.Y - 1, 2, "redstone_lamp[lit=false]");
        floor.frame().assertDark();
    }

    @Test
    void aLavaLakeMergesIntoOneLightForEachEightByEightOfItsSurface() {
        load(lightsOf("{block: 'lava', light: {}}"));
        // Its surface is the top of a section, and its depths lie in the one below.
        floor.game().world().fill(-17, 39, -9, 16, 63, 8, BlockCatalog.parse("stone"));
        floor.game().world().fill(-16, 40, -8, 15, 63, 7, BlockCatalog.parse("lava"));
        floor.settled();
        assertEquals(4 * 2, active());
        floor.game().world().fill(-16, 64, -8, -1, 64, 7, BlockCatalog.parse("stone"));
        floor.settled();
        assertEquals(2 * 2, active());
    }

    @Test
    void aReloadAppliesAtOnceAndABadFileIsRefusedAlone(Stage stage) {
        floor.ghost(0, 0).body().setHolding("minecraft:torch");
        floor.settled();
        load(lightsOf(
                "{item: ['absent_mod:lamp', '#absent_mod:lamps', 'torch'], light: {offset: [0, 0, 3], radius: 3}}",
                "{item: 'stick', light: {shape: 'cone'}}"));
        stage.game().setPaused(true);
        List<String> log = GameLog.during(() -> floor.frame().assertCentredAt(-0.21, 3.18));
        assertEquals(1, log.size(), log.toString());
        assertTrue(log.getFirst()
                .endsWith("assets/t/ferrolux/lights/1.json is not loaded: light.shape: "
                        + "expected one of point, spot, beam, area, found \"cone\""));
        load(lightsOf("{item: 'torch', light: {brightness: 0}}"));
        floor.frame().assertDark();
    }

    @Test
    void anEffectShinesAtItsBlockInItsFirstFrameAndEndsWithItsTimeline(Stage stage) throws CommandSyntaxException {
        load(Pack.of("""
                {type: 'light', duration: 20, light: {radius: 3},
                 params: {brightness: {start: 2, end: 0}, offset_x: {expr: 't / 4'}}}"""));
        stage.tick();
        // The player's feet are in the block 0, 72, 0.
        Chat.ask(stage, "vfx playat t:a ~-4 ~-8 ~2");
        Floor.Glow first = floor.frame();
        first.assertCentredAt(-3.5, 2.5);
        stage.ticks(10);
        Floor.Glow later = floor.frame(0.8f);
        later.assertCentredAt(-3.5 + 10.8 / 4, 2.5);
        assertTrue(later.total() < 0.8 * first.total());
        floor.after(10).assertDark();
        assertEquals(List.of(), stage.gl().record(stage::frame));
    }

    @Test
    void anEffectOnAnEntityKeepsUpWithItAndGoesOutWithIt(Stage stage) throws CommandSyntaxException {
        Entity zombie = floor.ghost(0, 0);
        load(Pack.of("""
                {type: 'light', duration: -1, fade_ticks: 0, light: {radius: 3},
                 positions: [{entity: '@e[type=zombie]', point: 'center'}]}"""));
        stage.tick();
        Chat.ask(stage, "vfx play t:a");
        stage.tick();
        zombie.body().moveTo(new Vector3d(8, Floor.Y, 0));
        floor.frame(0.25f).assertCentredAt(2, 0);
        floor.frame(0.5f).assertCentredAt(4, 0);
        floor.game().remove(zombie);
        floor.frame(0.5f).assertDark();
    }
}
