package dev.ferrolux.ingame.toolbox;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.api.render.client.DrawPass;
import dev.ferrolux.api.render.client.DynamicUniformBlock;
import dev.ferrolux.api.render.client.ManagedRenderTarget;
import dev.ferrolux.api.render.client.RenderContext;
import dev.ferrolux.api.render.client.Sampling;
import dev.ferrolux.api.render.client.ShaderMaterial;
import dev.ferrolux.api.render.client.ShaderToyUniforms;
import dev.ferrolux.api.render.client.TextureView;
import dev.ferrolux.api.render.client.post.PostPassHandle;
import dev.ferrolux.bench.gl.BorrowedContext;
import dev.ferrolux.ingame.effects.Pack;
import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.sandbox.game.client.GameListener;
import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.render.LevelView;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.minecraft.client.Minecraft;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Shaders in many styles give through the toolbox what they give in plain OpenGL. */
@InGame
class ShaderStylesTest extends AtTheBench {
    private static final String FRAME = """
            #version 330
            uniform sampler2D Sampler0, InSampler; in vec2 texCoord; out vec4 fragColor;
            #define s Sampler0
            vec2 uv = gl_FragCoord.xy / 16.0; ivec2 cell = ivec2(uv);
            %s
            void main() { fragColor = 0.5 + 0.5 * sin(vec4(%s) * 0.7) * (1.0 - 0.05 * uv.x - 0.05 * uv.y); }""";

    private BufferedImage noise;

    @BeforeEach
    void addNoise() {
        noise = Pack.noise(16, 12, 3);
        pack.png("assets/t/noise.png", noise);
    }

    @Test
    void everyPixelOfEachShaderIsWithinTwoLevelsOfTheDriversOwn() throws Exception {
        Path styles = Path.of(getClass().getResource("/styles").toURI());
        Path core = styles.resolve("assets/t/shaders/core");
        Minecraft.getInstance().loadResourcePacks(List.of(styles, pack.folder()));
        List<String> names = Stream.of(core.toFile().list())
                .filter(file -> file.endsWith(".fsh"))
                .map(file -> file.replace(".fsh", ""))
                .sorted()
                .toList();
        assertEquals(24, names.size());
        assertAll(names.stream().map(name -> () -> assertAll(name, () -> compareAsset(core, name))));
    }

    /** Each line of the file has declarations, and a value to draw with them. */
    @Test
    void soAreTheCornersOfTheLanguage() throws Exception {
        reload();
        List<String> lines = Files.readAllLines(
                Path.of(getClass().getResource("/awkward.txt").toURI()));
        assertAll(lines.stream().map(line -> () -> {
            String glsl = FRAME.formatted((Object[]) line.split("=> "));
            assertAll(line, () -> compare("line", null, glsl, builder("").fragmentSource("line", glsl)));
        }));
    }

    private void compareAsset(Path core, String name) throws IOException {
        boolean isMesh = name.startsWith("mesh");
        String vertex = isMesh ? Files.readString(core.resolve(name + ".vsh")) : null;
        String include =
                Files.readString(core.resolveSibling("include/colour.glsl")).replace("#version 330", "");
        String fragment = Files.readString(core.resolve(name + ".fsh"))
                .replace("#moj_import <t:colour.glsl>", include)
                .replace("300 es", "330");
        ShaderMaterial.Builder builder = ShaderMaterial.builder(id(name))
                .shaders(isMesh ? id("core/" + name) : ShaderMaterial.FULLSCREEN_TRIANGLE, id("core/" + name));
        compare(name, vertex, fragment, builder);
    }

    private void compare(String name, String vertex, String fragment, ShaderMaterial.Builder builder) {
        boolean isMesh = vertex != null;
        List<RawShader> drawn = new ArrayList<>();
        GameListener plainGl = new GameListener() {
            @Override
            public void beforeWorldHooks(LevelView view, FrameTarget target) {
                BorrowedContext.run(() -> drawn.add(new RawShader(name, vertex, fragment, noise, target)));
            }
        };
        builder.shaderToyInputs().uniformBlock("Settings");
        List.of("Sampler0", "InSampler", "DepthSampler").forEach(builder::sampler);
        ShaderMaterial material = keep(builder.build());
        ManagedRenderTarget target = keep(new ManagedRenderTarget(FULL));
        PostPassHandle pass = post(context -> {
            DrawPass draw = bind(context, context.pass(target, material));
            drawn.getFirst().uniforms.forEach(draw::setUniform);
            draw.draw(isMesh ? 6 : 3, isMesh ? 12 : 1);
            paint(context, context.main(), COPY, target.colorView());
        });
        stage.game().addListener(plainGl);
        try {
            Picture ours = shoot().after();
            Picture expected = drawn.getFirst().picture;
            assertTrue(IntStream.of(expected.argb()).distinct().count() > 20, "it draws next to nothing");
            ours.assertCloseTo(expected, 2, strayShare());
        } finally {
            stage.game().removeListener(plainGl);
            pass.close();
        }
    }

    /** Of pixels that may differ by more. */
    double strayShare() {
        return 0;
    }

    private static DrawPass bind(RenderContext context, DrawPass pass) {
        DynamicUniformBlock<float[]> settings = new DynamicUniformBlock<>("settings", 512, (out, values) -> {
            for (float value : values) {
                out.putFloat(value);
            }
        });
        return pass.setUniform(
                        ShaderToyUniforms.BLOCK,
                        ShaderToyUniforms.createBuffer("toy").upload(RawShader.TOY))
                .setUniform("Settings", settings.upload(RawShader.SETTINGS))
                .bindTexture("iChannel0", TextureView.of(id("noise.png")), Sampling.LINEAR_REPEAT)
                .bindTexture("Sampler0", TextureView.of(id("noise.png")), Sampling.LINEAR_REPEAT)
                .bindTexture("iChannel1", context.scene().color())
                .bindTexture("InSampler", context.scene().color())
                .bindTexture("DepthSampler", context.scene().depth());
    }
}
