package dev.ferrolux.ingame.toolbox;

import static dev.ferrolux.ingame.effects.Theatre.assertOneLineWith;
import static dev.ferrolux.ingame.effects.Theatre.warningsOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.ferrolux.api.render.ColorRgba;
import dev.ferrolux.api.render.client.DrawTarget;
import dev.ferrolux.api.render.client.RenderContext;
import dev.ferrolux.api.render.client.RenderStage;
import dev.ferrolux.api.render.client.RenderTargetDescriptor;
import dev.ferrolux.api.render.client.ShaderMaterial;
import dev.ferrolux.api.render.client.TextureView;
import dev.ferrolux.api.render.client.composite.CompositorPass;
import dev.ferrolux.api.render.client.composite.CompositorPassHandle;
import dev.ferrolux.api.render.client.composite.FerroluxCompositor;
import dev.ferrolux.api.render.client.post.FerroluxPostProcessing;
import dev.ferrolux.api.render.client.post.PostPass;
import dev.ferrolux.api.render.client.post.PostPassHandle;
import dev.ferrolux.ingame.effects.Pack;
import dev.ferrolux.ingame.effects.Shot;
import dev.ferrolux.ingame.effects.Theatre;
import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.ingame.harness.Stage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import net.minecraft.client.Minecraft;
import net.minecraft.resources.Identifier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** What the toolbox's tests share: a small scene, and short ways to draw in it. All that they register is closed afterwards. */
abstract class AtTheBench {
    static final int WIDTH = 96;
    static final int HEIGHT = 64;
    /** Sky above, and a floor at y = 64 with a wall on it. */
    static final String YARD = """
            size: [96, 64], day_time: 6000, camera: {pos: [0.5, 67, -6.5], pitch: 15},
            fill: [{from: [-12, 63, -8], to: [12, 63, 12], block: 'stone'},
                   {from: [1, 64, 0], to: [4, 67, 0], block: 'oak_planks'}]""";

    static final RenderTargetDescriptor FULL = RenderTargetDescriptor.fullResolution("full", false);
    static final ColorRgba RED = ColorRgba.rgb(0xff0000);
    static final ColorRgba GREEN = ColorRgba.rgb(0x00ff00);
    static final String INVERT = "vec4(1.0 - texture(Source, texCoord).rgb, texture(Source, texCoord).a)";
    static final String COPY = "texture(Source, texCoord)";

    Stage stage;
    Pack pack;

    private final List<AutoCloseable> opened = new ArrayList<>();
    private final Map<String, ShaderMaterial> materials = new HashMap<>();

    @BeforeEach
    void enter(Stage given) {
        stage = given;
        pack = Pack.empty();
        show(YARD);
    }

    @AfterEach
    void closeAll() throws Exception {
        for (AutoCloseable each : opened) {
            each.close();
        }
        opened.clear();
        materials.clear();
    }

    static Identifier id(String path) {
        return Identifier.fromNamespaceAndPath("t", path);
    }

    /** A fragment shader that gives one expression, on its fourth line. */
    static String shader(String color) {
        return """
                #version 330
                #moj_import <ferrolux:frame.glsl>
                uniform sampler2D Source; in vec2 texCoord; out vec4 fragColor;
                void main() { fragColor = %s; }
                """.formatted(color);
    }

    static Picture map(Picture picture, IntUnaryOperator argb) {
        return new Picture(
                picture.width(),
                picture.height(),
                IntStream.of(picture.argb()).map(argb).toArray());
    }

    static Picture inverted(Picture picture) {
        return map(picture, argb -> argb ^ 0xffffff);
    }

    void show(String sceneKeys) {
        Theatre.open(stage, pack, sceneKeys);
    }

    void reload() {
        Minecraft.getInstance().loadResourcePacks(List.of(pack.folder()));
    }

    <T extends AutoCloseable> T keep(T closeable) {
        opened.add(closeable);
        return closeable;
    }

    ShaderMaterial.Builder builder(String color) {
        return ShaderMaterial.builder(id("material")).fragmentSource("test.fsh", shader(color));
    }

    ShaderMaterial shared(String color) {
        return materials.computeIfAbsent(
                color, absent -> keep(builder(color).sampler("Source").build()));
    }

    /** Fills a target with an expression, in which {@code Source} is the given texture. */
    void paint(RenderContext context, DrawTarget target, String color, TextureView source) {
        context.pass(target, shared(color)).bindTexture("Source", source).drawFullscreen();
    }

    PostPassHandle post(PostPass pass) {
        return post("pass" + opened.size(), RenderStage.END_MAIN, 0, pass);
    }

    PostPassHandle post(String name, RenderStage when, int priority, PostPass pass) {
        return keep(FerroluxPostProcessing.register(id(name), when, priority, pass));
    }

    CompositorPassHandle composite(String name, int priority, CompositorPass pass) {
        return keep(FerroluxCompositor.register(id(name), RenderStage.END_MAIN, priority, pass));
    }

    /** Draws a frame in which Ferrolux must log nothing. */
    Shot shoot() {
        List<Shot> shots = new ArrayList<>();
        assertEquals(List.of(), warningsOf(() -> shots.addAll(Shot.take(stage, 0))));
        return shots.getLast();
    }

    /** Draws a frame with one more pass. */
    Shot shoot(PostPass pass) {
        PostPassHandle handle = post(pass);
        Shot shot = shoot();
        handle.close();
        return shot;
    }

    /** What Ferrolux logs in three frames. */
    List<String> logOfFrames() {
        return warningsOf(() -> IntStream.range(0, 3).forEach(frame -> stage.frame()));
    }

    void assertFilled(int argb, Picture picture) {
        picture.assertCloseTo(map(picture, any -> argb), 1, 0);
    }

    /** The pass has to be turned off, with one line that holds the words. */
    void assertRefused(PostPass pass, String... words) {
        PostPassHandle handle = post(pass);
        assertOneLineWith(logOfFrames(), words);
        assertFalse(handle.isAlive());
    }
}
