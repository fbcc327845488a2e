package dev.ferrolux.ingame.effects;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrolux.api.effect.FerroluxEffects;
import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.ingame.harness.gl.GlCall;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.minecraft.client.Minecraft;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@InGame
class TextureTest {
    /** Looks straight at a decal that fills most of the view, where nothing else shows. */
    private static String decal(String texture, String more) {
        return "{type: 'sky_pattern', duration: -1, fade_ticks: 0, params: {anchor_pitch: -20}, pattern: {texture: %s %s}}"
                .formatted(texture, more);
    }

    private static void assertShows(Theatre theatre, String effect, BufferedImage image) {
        theatre.shoot().assertSkyIs(new Formulas(Pack.json(effect), image, 0)::sky);
    }

    /** The formulas read single texels, so a blur fails, and so does a texel from the green beside the sprite. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            textures/vfx/x.png      | {id: 't:textures/vfx/x'}
            vfx/x.png               | {id: 't:vfx/x.png', source: 'standalone'}
            textures/block/x.png    | {id: 't:block/x'}
            textures/item/x.png     | {id: 't:item/x', sheet: [2, 2]}
            textures/particle/x.png | {id: 't:x', source: 'atlas', atlas: 'minecraft:particles'}
            textures/particle/x.png | {id: 't:block/x', source: 'atlas', atlas: 'minecraft:particles'}
            """)
    void eachSourceIsCrispStaysInItsSpriteAndFollowsAReload(String file, String texture, Stage stage) {
        String effect = decal(texture, ", repeat: [2, 2]");
        BufferedImage first = Pack.noise(8, 8, 1);
        Pack pack = Pack.of(effect).png("assets/t/" + file, first);
        Theatre theatre = Theatre.atNight(stage, pack).play("t:a");
        assertEquals(List.of(), Theatre.warningsOf(() -> assertShows(theatre, effect, first)));

        BufferedImage second = Pack.noise(12, 6, 2);
        Minecraft.getInstance()
                .loadResourcePacks(List.of(pack.png("assets/t/" + file, second).folder()));
        assertShows(theatre, effect, second);
    }

    @Test
    void anAtlasSpriteAnimatesWithTheGame(Stage stage) {
        String effect = decal("{id: 't:block/x'}", "");
        BufferedImage strip = Pack.noise(8, 24, 3);
        Pack pack = Pack.of(effect)
                .png("assets/t/textures/block/x.png", strip)
                .text("assets/t/textures/block/x.png.mcmeta", "{\"animation\": {}}");
        Theatre theatre = Theatre.atNight(stage, pack).play("t:a");
        for (int tick = 0; tick < 4; tick++) {
            assertShows(theatre, effect, strip.getSubimage(0, tick % 3 * 8, 8, 8));
            stage.tick();
        }
    }

    @ParameterizedTest
    @ValueSource(
            ints = {
                BufferedImage.TYPE_INT_RGB,
                BufferedImage.TYPE_BYTE_INDEXED,
                BufferedImage.TYPE_BYTE_BINARY,
                BufferedImage.TYPE_USHORT_GRAY
            })
    void aPngOfAnyColourTypeWorks(int type, Stage stage) {
        BufferedImage image = new BufferedImage(5, 3, type);
        IntStream.range(0, 15).forEach(i -> image.setRGB(i % 5, i / 5, i % 2 == 0 ? 0xffffffff : 0xff000000));
        String effect = decal("{id: 't:textures/x', channel: 'luminance'}", "");
        assertShows(
                Theatre.atNight(stage, Pack.of(effect).png("assets/t/textures/x.png", image))
                        .play("t:a"),
                effect,
                image);
    }

    @Test
    void aMissingSpriteShowsTheGamesChecksAndWarnsOnce(Stage stage) {
        Theatre theatre = Theatre.atNight(stage, Pack.of(decal("{id: 't:block/none'}", "")))
                .play("t:a");
        Theatre.assertOneLineWith(
                Theatre.warningsOf(() -> {
                    theatre.shoot();
                    assertEquals(0xf800f8, theatre.shoot().after().at(90, 35) & 0xffffff);
                }),
                "t:block/none",
                "minecraft:blocks");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {id: 't:textures/none'}                       | no resource pack has it
            {id: 't:textures/text'}                       | not a readable PNG
            {id: 't:textures/cut'}                        | not a readable PNG
            {id: 't:textures/wide'}                       | 4097 x 1 pixels; the limit is 4096
            {id: 't:x', source: 'atlas', atlas: 't:none'} | no atlas t:none
            """)
    void aTextureThatCannotBeUsedDrawsNothingAndWarnsOnce(String texture, String cause, Stage stage)
            throws IOException {
        Pack pack = Pack.of(decal(texture, ", figure: 'circle'"))
                .text("assets/t/textures/text.png", "GIF89a")
                .png("assets/t/textures/wide.png", Pack.noise(4097, 1, 1))
                .png("assets/t/textures/cut.png", Pack.noise(16, 16, 1));
        pack.file(
                "assets/t/textures/cut.png",
                Arrays.copyOf(Files.readAllBytes(pack.folder().resolve("assets/t/textures/cut.png")), 300));
        Theatre theatre = Theatre.atNight(stage, pack).play("t:a");
        Theatre.assertOneLineWith(
                Theatre.warningsOf(() -> assertEquals(
                        0, theatre.shoot().changedShare() + theatre.shoot().changedShare())),
                cause);
        assertTrue(FerroluxEffects.capability().available());
    }

    @Test
    void aFileThatAReloadTakesAwayIsNoLongerDrawn(Stage stage) {
        Pack pack = Pack.of(decal("{id: 't:textures/x'}", "")).png("assets/t/textures/x.png", Pack.noise(4, 4, 1));
        Theatre theatre = Theatre.atNight(stage, pack).play("t:a");
        assertTrue(theatre.shoot().changedShare() > 0);
        Minecraft.getInstance().loadResourcePacks(List.of());
        assertEquals(0, theatre.shoot().changedShare());
    }

    @Test
    void aTextureIsFreedWithItsLastEffect(Stage stage) {
        assumeTrue(stage.game().vulkan() == null, "it counts GL calls");
        Pack pack = Pack.of(decal("{id: 't:textures/x'}", "")).png("assets/t/textures/x.png", Pack.noise(4, 4, 1));
        Theatre theatre = Theatre.atNight(stage, pack);
        theatre.shoot();
        List<String> calls = stage
                .gl()
                .record(() -> {
                    theatre.play("t:a").shoot();
                    theatre.run("vfx stop");
                    theatre.shoot();
                })
                .stream()
                .map(GlCall::name)
                .filter(name -> name.matches("gl(Gen|Delete)Textures"))
                .toList();
        assertEquals(List.of("glGenTextures", "glDeleteTextures"), calls);
    }
}
