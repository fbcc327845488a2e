package dev.ferrolux.api.render.client;

import dev.ferrolux.api.internal.Require;
import dev.ferrolux.api.internal.ToolboxBackend;
import dev.ferrolux.api.render.client.mesh.VertexFormat;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.minecraft.resources.Identifier;

/**
 * A vertex and a fragment shader in GLSL, and how they draw. They are compiled when first used and after each reload of
 * the resources. An error is logged with the file and line, and the last shaders that compiled stay in use.
 */
public final class ShaderMaterial implements AutoCloseable {
    /** A vertex shader that covers the target, and gives {@code texCoord} from 0 to 1. The default. */
    public static final Identifier FULLSCREEN_TRIANGLE =
            Identifier.fromNamespaceAndPath("ferrolux", "core/fullscreen_triangle");

    /** How a fragment's colour meets the target's. */
    public enum Transparency {
        /** Replaces it. The default. */
        OPAQUE,
        /** Covers it by the fragment's alpha. */
        ALPHA,
        /** Is added to it, times the fragment's alpha. */
        ADDITIVE
    }

    /** Which fragments are drawn, whichever way the game's depth runs. */
    public enum DepthTest {
        /** All. The default. */
        NONE,
        /** Those that nothing hides. */
        NEARER_OR_EQUAL,
        /** Those that something hides. */
        FARTHER
    }

    /** @param text the GLSL, or null if the name is a resource that holds it */
    public record Source(String name, String text) {}

    /** All that a builder was told. */
    public record Description(
            Identifier id,
            Source vertex,
            Source fragment,
            VertexFormat format,
            VertexFormat.Mode mode,
            Transparency transparency,
            DepthTest depthTest,
            boolean depthWrite,
            boolean cull,
            boolean shaderToy,
            Set<String> declared) {}

    /** A later call overrides an earlier one. */
    public static final class Builder {
        private final Identifier id;
        private final Set<String> declared = new HashSet<>();
        private Source vertex = asset(FULLSCREEN_TRIANGLE, ".vsh");
        private Source fragment;
        private VertexFormat format = VertexFormat.POSITION_TEX_NORMAL;
        private VertexFormat.Mode mode = VertexFormat.Mode.TRIANGLES;
        private Transparency transparency = Transparency.OPAQUE;
        private DepthTest depthTest = DepthTest.NONE;
        private boolean depthWrite;
        private boolean cull;
        private boolean shaderToy;

        private Builder(Identifier id) {
            this.id = id;
        }

        /** Takes both shaders from one id: {@code my_mod:core/a} is {@code shaders/core/a.vsh} and {@code .fsh}. */
        public Builder shaders(Identifier both) {
            return shaders(both, both);
        }

        /** Takes each shader from an id of its own. */
        public Builder shaders(Identifier vertexShader, Identifier fragmentShader) {
            vertex = asset(Require.present("vertexShader", vertexShader), ".vsh");
            return fragmentShader(fragmentShader);
        }

        /** Takes only the fragment shader from an id. */
        public Builder fragmentShader(Identifier fragmentShader) {
            fragment = asset(Require.present("fragmentShader", fragmentShader), ".fsh");
            return this;
        }

        /** Takes the vertex shader from text. Errors give the name. */
        public Builder vertexSource(String name, String glsl) {
            vertex = new Source(Require.present("name", name), Require.present("glsl", glsl));
            return this;
        }

        /** Takes the fragment shader from text. Errors give the name. */
        public Builder fragmentSource(String name, String glsl) {
            fragment = new Source(Require.present("name", name), Require.present("glsl", glsl));
            return this;
        }

        /** Sets what meshes hold. The default is triangles in {@link VertexFormat#POSITION_TEX_NORMAL}. */
        public Builder geometry(VertexFormat vertexFormat, VertexFormat.Mode vertexMode) {
            format = Require.present("vertexFormat", vertexFormat);
            mode = Require.present("vertexMode", vertexMode);
            return this;
        }

        /** Sets the blending. */
        public Builder transparency(Transparency blending) {
            transparency = Require.present("transparency", blending);
            return this;
        }

        /** Sets the use of the target's depth. */
        public Builder depth(DepthTest test, boolean write) {
            depthTest = Require.present("test", test);
            depthWrite = write;
            return this;
        }

        /** Whether to skip triangles that are clockwise on screen. The default is false. */
        public Builder cull(boolean backFaces) {
            cull = backFaces;
            return this;
        }

        /** Allows a sampler to be bound even if the shaders, perhaps a resource pack's, do not use it. */
        public Builder sampler(String name) {
            declared.add(Require.present("name", name));
            return this;
        }

        /** Allows a uniform block to be bound even if the shaders do not use it. */
        public Builder uniformBlock(String name) {
            return sampler(name);
        }

        /** Declares ShaderToy's inputs and channels, and completes a fragment shader that has only a {@code mainImage}. */
        public Builder shaderToyInputs() {
            shaderToy = true;
            declared.addAll(List.of(ShaderToyUniforms.BLOCK, "iChannel0", "iChannel1", "iChannel2", "iChannel3"));
            return this;
        }

        /** {@return the material} It needs a fragment shader. */
        public ShaderMaterial build() {
            Require.present("the fragment shader of " + id, fragment);
            return new ShaderMaterial(new Description(
                    id,
                    vertex,
                    fragment,
                    format,
                    mode,
                    transparency,
                    depthTest,
                    depthWrite,
                    cull,
                    shaderToy,
                    Set.copyOf(declared)));
        }

        private static Source asset(Identifier shader, String extension) {
            return new Source(shader.toString().replace(":", ":shaders/") + extension, null);
        }
    }

    private final Description description;

    private ShaderMaterial(Description description) {
        this.description = description;
    }

    /** {@return a builder} Any thread may build a material. The id names it in the log. */
    public static Builder builder(Identifier id) {
        return new Builder(Require.present("id", id));
    }

    /** {@return all that its builder was told} */
    public Description description() {
        return description;
    }

    /** Has the shaders compiled in the next frame that shows a level, and not at their first draw. */
    public void precompile() {
        ToolboxBackend.get().precompile(this);
    }

    /** {@return whether it has shaders that compile} For the render thread; false while no level is shown. */
    public boolean shouldRender() {
        return ToolboxBackend.get().hasShaders(this);
    }

    /** {@return why the shaders that are in the resource packs now do not compile} For the render thread. */
    public Optional<String> error() {
        return ToolboxBackend.get().error(this);
    }

    /** Frees the compiled shaders, from any thread. Using it again compiles them again. */
    @Override
    public void close() {
        ToolboxBackend.get().release(this);
    }

    @Override
    public String toString() {
        return description.id().toString();
    }
}
