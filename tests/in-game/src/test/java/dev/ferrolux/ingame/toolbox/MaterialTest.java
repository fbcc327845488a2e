package dev.ferrolux.ingame.toolbox;

import static dev.ferrolux.ingame.effects.Theatre.assertOneLineWith;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.api.render.ColorRgba;
import dev.ferrolux.api.render.client.DrawPass;
import dev.ferrolux.api.render.client.DynamicUniformBlock;
import dev.ferrolux.api.render.client.InstanceBuffer;
import dev.ferrolux.api.render.client.ShaderMaterial;
import dev.ferrolux.api.render.client.Std140Builder;
import dev.ferrolux.api.render.client.TextureView;
import dev.ferrolux.api.render.client.mesh.MeshPrimitives;
import dev.ferrolux.api.render.client.mesh.StaticMesh;
import dev.ferrolux.ingame.effects.Pack;
import dev.ferrolux.ingame.effects.Shot;
import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.ingame.harness.gl.GlCall;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@InGame
class MaterialTest extends AtTheBench {
    private static final String SHADER = "assets/t/shaders/core/a.fsh";
    private static final String MESH_SHADER = """
            #version 330
            #moj_import <ferrolux:frame.glsl>
            struct Instance { mat4 transform; vec4 color; };
            layout(std140) uniform Instances { Instance instances[128]; };
            in vec3 Normal; in vec3 Position; in vec2 UV0; out vec2 texCoord; out vec3 normal; out vec4 color;
            void main() {
                gl_Position = ferrolux_to_clip((instances[gl_InstanceID].transform * vec4(Position, 1)).xyz);
                texCoord = UV0; normal = Normal; color = instances[gl_InstanceIndex].color + vec4(0, 0, 0, gl_VertexID);
            }""";

    private record Instance(Matrix4f transform, Vector4f color) {}

    @Test
    void shadersReloadWithResourcesAndAnErrorKeepsTheLastGoodOnes() {
        pack.text(SHADER, shader("tint()").replace("ferrolux:frame.glsl", "t:tint.glsl"));
        Consumer<String> tint = body -> {
            pack.text("assets/t/shaders/include/tint.glsl", "\uFEFF// Tint\r\nvec4 tint() {\r\n" + body + "\r\n}");
            reload();
        };
        tint.accept("return vec4(1, 0, 0, 1);");
        ShaderMaterial material = keep(
                ShaderMaterial.builder(id("a")).fragmentShader(id("core/a")).build());
        post(context -> context.pass(context.main(), material).drawFullscreen());
        assertFilled(0xffff0000, shoot().after());

        tint.accept("return green;");
        assertOneLineWith(
                logOfFrames(),
                "t:a keeps its last good shaders",
                "t:shaders/include/tint.glsl:3: 'green' : undeclared identifier");
        assertTrue(material.shouldRender() && material.error().isPresent());
        assertFilled(0xffff0000, shoot().after());

        tint.accept("return vec4(0, 1, 0, 1);");
        assertFilled(0xff00ff00, shoot().after());
        assertEquals(Optional.empty(), material.error());
    }

    @Test
    void aReloadThatAsksForMoreThanTheModBindsKeepsItsPassAlive() {
        pack.text(SHADER, shader("vec4(1, 0, 0, 1)"));
        reload();
        ShaderMaterial material = keep(
                ShaderMaterial.builder(id("a")).fragmentShader(id("core/a")).build());
        post(context -> context.pass(context.main(), material).drawFullscreen());
        shoot();
        pack.text(SHADER, shader(COPY));
        reload();
        assertOneLineWith(logOfFrames(), "t:a", "Source");
        pack.text(SHADER, shader("vec4(0, 1, 0, 1)"));
        reload();
        assertFilled(0xff00ff00, shoot().after());
    }

    @Test
    void aShaderThatNeverCompiledDrawsNothingAndSaysWhyOnce() {
        ShaderMaterial material = keep(builder("vec3(1)").build());
        post(context -> context.pass(context.main(), material).drawFullscreen());
        assertOneLineWith(logOfFrames(), "t:material draws nothing", "test.fsh:4:");
        assertFalse(material.shouldRender());
        assertEquals(0, shoot().changedShare());
    }

    @Test
    void aPrecompiledMaterialIsNotCompiledAtItsFirstDraw() {
        ShaderMaterial material = keep(builder("vec4(0.25)").build());
        material.precompile();
        stage.frame();
        List<GlCall> calls = stage.gl()
                .record(() ->
                        shoot(context -> context.pass(context.main(), material).drawFullscreen()));
        assertTrue(calls.stream().anyMatch(GlCall::isDraw));
        assertFalse(calls.stream().anyMatch(call -> call.name().equals("glCompileShader")));
    }

    @Test
    void theDeepestExpressionAllowedFitsTheGamesStack() {
        String sum = "vec4(0.0)" + " + unit".repeat(380);
        String color = "vec4(1); float unit = FerroluxSkyDepth + 0.001; fragColor = " + sum;
        assertFilled(
                0x61616161,
                shoot(context -> paint(
                                context, context.main(), color, context.scene().color()))
                        .after());
    }

    @ParameterizedTest
    @CsvSource({"OPAQUE, 8000ff00", "ALPHA, ff7f8000", "ADDITIVE, ffff8000"})
    void blendingHeedsAlpha(ShaderMaterial.Transparency transparency, String expected) {
        ShaderMaterial material =
                keep(builder("vec4(0, 1, 0, 0.5)").transparency(transparency).build());
        Shot shot = shoot(context -> {
            context.clear(context.main(), RED);
            context.pass(context.main(), material).drawFullscreen();
        });
        assertFilled(Integer.parseUnsignedInt(expected, 16), shot.after());
    }

    @Test
    void eachDrawKeepsItsOwnUniforms() {
        String glsl = shader("Color")
                .replace("uniform sampler2D Source;", "layout(std140) uniform Tint { float Pad; vec4 Color; };");
        ShaderMaterial material = keep(builder("")
                .fragmentSource("tint", glsl)
                .transparency(ShaderMaterial.Transparency.ADDITIVE)
                .build());
        DynamicUniformBlock<Vector4f> tint = new DynamicUniformBlock<>(
                "tint", 32, 1, (out, color) -> out.putFloat(9).putVec4(color));
        Shot shot = shoot(context -> {
            context.clear(context.main(), ColorRgba.rgb(0));
            DrawPass pass = context.pass(context.main(), material);
            for (int channel = 0; channel < 3; channel++) {
                pass.setUniform(
                                "Tint",
                                tint.upload(new Vector4f(0, 0, 0, 1).setComponent(channel, 0.2f * (channel + 1))))
                        .drawFullscreen();
            }
        });
        assertFilled(0xff336699, shot.after());
        DynamicUniformBlock<Matrix4f> small = new DynamicUniformBlock<>("small", 16, Std140Builder::putMat4f);
        assertThrows(IllegalArgumentException.class, () -> small.upload(new Matrix4f()));
    }

    @Test
    void aMistakeInBindingIsNamed() {
        assertRefused(
                context -> context.pass(context.main(), shared(COPY)).drawFullscreen(),
                "reads Source, but no texture is bound");
        assertRefused(
                context -> context.pass(context.main(), shared("vec4(1)"))
                        .bindTexture("Sauce", context.scene().color())
                        .drawFullscreen(),
                "Sauce");
        ShaderMaterial tab = keep(builder("")
                .fragmentSource("image", "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel2, p); }")
                .shaderToyInputs()
                .build());
        assertRefused(
                context -> context.pass(context.main(), tab).drawFullscreen(), "iChannel2", "needs a render graph");
    }

    @Test
    void allFourChannelsAndTheirSizesReachAShaderToyShader() {
        IntStream.range(0, 4).forEach(i -> pack.png("assets/t/" + i + ".png", Pack.noise(i + 1, 1, i)));
        reload();
        ShaderMaterial toy =
                keep(builder("").shaderToyInputs().fragmentSource("toy", """
                void mainImage(out vec4 c, vec2 p) {
                    vec4 all[] = vec4[](texture(iChannel0, vec2(0)), texture(iChannel1, vec2(0)), texture(iChannel2, vec2(0)), texture(iChannel3, vec2(0)));
                    c = p.y < 9. ? all[int(p.x) % 4] : vec4(iChannelResolution[int(p.x) % 4].x, iResolution.xy, iFrame + 1) / 255.;
                }""").build());
        Picture picture = shoot(context -> {
                    DrawPass pass = context.pass(context.main(), toy);
                    IntStream.range(0, 4)
                            .forEach(i -> pass.bindTexture("iChannel" + i, TextureView.of(id(i + ".png"))));
                    pass.drawFullscreen();
                })
                .after();
        for (int i = 0; i < 4; i++) {
            assertEquals(Pack.noise(i + 1, 1, i).getRGB(0, 0), picture.at(i, HEIGHT - 1));
            assertEquals(1 << 24 | i + 1 << 16 | WIDTH << 8 | HEIGHT, picture.at(i, 0));
        }
    }

    @Test
    void aMissingPictureIsLoggedOnceAndShowsUntilAReloadBringsIt() {
        post(context -> paint(context, context.main(), COPY, TextureView.of(id("late.png"))));
        assertOneLineWith(logOfFrames(), "t:late.png", "no resource pack has it");
        pack.png("assets/t/late.png", Pack.noise(1, 1, 4));
        reload();
        assertFilled(Pack.noise(1, 1, 4).getRGB(0, 0), shoot().after());
    }

    @Test
    void aSphereFacesOutwardsAndTerrainHidesPartOfIt() {
        Vector3d centre = new Vector3d(1, 65.5, 2);
        StaticMesh sphere = keep(StaticMesh.upload("sphere", MeshPrimitives.uvSphere(1, 96, 48)));
        Matrix4f transform = new Matrix4f()
                .translate(new Vector3f(centre.sub(stage.game().camera().eye(), new Vector3d())))
                .scale(1.5f);
        Shot shot = drawMesh(sphere, "vec4(0.5 + 0.5 * normal, 1)", List.of(new Instance(transform, new Vector4f())));
        int[] wrong = {0};
        int[] hidden = {0};
        shot.pixels().forEach(pixel -> {
            Vector3d ray = shot.direction(pixel);
            Vector3d toCentre = centre.sub(shot.eye(), new Vector3d());
            double along =
                    toCentre.dot(ray) - Math.sqrt(2.25 - toCentre.lengthSquared() + Math.pow(toCentre.dot(ray), 2));
            int x = pixel % WIDTH;
            int y = pixel / WIDTH;
            boolean shows = along < shot.position(x, y).distance(shot.eye());
            double up = (ray.y * along - toCentre.y) / 1.5;
            wrong[0] +=
                    (shows ? Math.abs(shot.after().green(x, y) - 127.5 * (1 + up)) > 4 : shot.isChanged(pixel)) ? 1 : 0;
            hidden[0] += along > 0 && !shows ? 1 : 0;
        });
        assertTrue(shot.changedShare() > 0.01 && hidden[0] > 40, "part shows and part is hidden");
        assertEquals(0, wrong[0], 2);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 37, 128, 129, 6144})
    void eachInstanceOfEachBatchLandsOnItsOwnPixel(int count) {
        show("size: [96, 64], camera: {pos: [0, 70, 0], yaw: 180, fov: 90}");
        List<Instance> instances = IntStream.range(0, count)
                .mapToObj(i -> new Instance(
                        new Matrix4f().translate(i % WIDTH - 47.5f, 31.5f - i / WIDTH, -32),
                        new Vector4f(i >> 8, i & 0xff, 0, 0).div(255)))
                .toList();
        // The centre of a quad lies halfway between its vertices 0 and 3.
        Shot shot = drawMesh(
                keep(StaticMesh.upload("quad", MeshPrimitives.quad(1, 1))), "color * vec4(1, 1, 1, 0.4)", instances);
        int[] expected = shot.pixels()
                .map(i -> i < count ? 0x99000000 | i << 8 : shot.before().argb()[i])
                .toArray();
        shot.after().assertSameAs(new Picture(WIDTH, HEIGHT, expected));
    }

    @Test
    void theSceneKeyDrawsAShaderOverTheFrame() {
        pack.text(
                "toy.glsl",
                "void mainImage(out vec4 c, vec2 p) { c = vec4(iTime, texture(iChannel0, p / iResolution.xy).gba); }");
        show(YARD + ", shadertoy: '" + pack.folder().resolve("toy.glsl") + "'");
        stage.ticks(4);
        Shot shot = shoot();
        shot.after().assertSameAs(map(shot.before(), argb -> argb & 0xff00ffff | 51 << 16));
    }

    private Shot drawMesh(StaticMesh mesh, String color, List<Instance> all) {
        pack.text("assets/t/shaders/core/a.vsh", MESH_SHADER)
                .text(SHADER, shader(color).replace("out vec4", "in vec3 normal; in vec4 color; out vec4"));
        reload();
        ShaderMaterial material = keep(ShaderMaterial.builder(id("a"))
                .shaders(id("core/a"))
                .depth(ShaderMaterial.DepthTest.NEARER_OR_EQUAL, false)
                .cull(true)
                .build());
        InstanceBuffer<Instance> instances = new InstanceBuffer<>(
                "instances", 80, 128, (out, it) -> out.putMat4f(it.transform).putVec4(it.color));
        return shoot(context -> instances.drawBatches(all, batch -> {
            DrawPass pass = context.pass(context.main(), material);
            batch.bind(pass, "Instances");
            mesh.draw(pass, batch.count());
        }));
    }
}
