package dev.ferrolux.shim.toolbox;

import dev.ferrolux.api.internal.Require;
import dev.ferrolux.api.internal.UniformBytes;
import dev.ferrolux.api.render.client.DrawPass;
import dev.ferrolux.api.render.client.DrawTarget;
import dev.ferrolux.api.render.client.DynamicUniformBlock;
import dev.ferrolux.api.render.client.Sampling;
import dev.ferrolux.api.render.client.ShaderMaterial;
import dev.ferrolux.api.render.client.ShaderToyUniforms;
import dev.ferrolux.api.render.client.TextureView;
import dev.ferrolux.api.render.client.UniformSlice;
import dev.ferrolux.api.render.client.mesh.StaticMesh;
import dev.ferrolux.api.render.client.mesh.VertexFormat;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Holds what a mod has bound, and turns each draw into a command. */
final class RecordedPass implements DrawPass {
    private record Texture(TextureView view, Sampling sampling) {}

    /** The engine uses the upper bits of an instance's number. */
    private static final int MAX_INSTANCES = 1 << 26;

    private static final int CHANNELS = 4;
    private static final String CHANNEL_SIZES = "iChannelResolution";
    private static final DynamicUniformBlock<ShaderToyUniforms> SHADER_TOY =
            ShaderToyUniforms.createBuffer("ShaderToy");
    private static final String COVERING_SHADER = "ferrolux:shaders/core/fullscreen_triangle.vsh";

    private final PassContext context;
    private final DrawTarget target;
    private final ShaderMaterial owner;
    private final ShaderMaterial.Description description;
    private final Map<String, Texture> textures = new HashMap<>();
    private final Map<String, UniformBytes> blocks = new HashMap<>();
    private final Map<String, float[]> loose = new HashMap<>();

    RecordedPass(PassContext context, DrawTarget target, ShaderMaterial owner) {
        this.context = context;
        this.target = target;
        this.owner = owner;
        description = owner.description();
    }

    @Override
    public DrawPass bindTexture(String sampler, TextureView texture, Sampling sampling) {
        Texture bound = new Texture(Require.present("texture", texture), Require.present("sampling", sampling));
        textures.put(Require.present("sampler", sampler), bound);
        return this;
    }

    @Override
    public DrawPass setUniform(String block, UniformSlice values) {
        if (!(values instanceof UniformBytes bytes)) {
            throw Require.refusal("values", "come from a DynamicUniformBlock", values);
        }
        blocks.put(Require.present("block", block), bytes);
        return this;
    }

    @Override
    public DrawPass setUniform(String name, float... values) {
        loose.put(
                Require.present("name", name), Require.present("values", values).clone());
        return this;
    }

    @Override
    public void draw(int vertices, int instances) {
        record(null, Require.within("vertices", vertices, 0, Integer.MAX_VALUE), instances);
    }

    @Override
    public void draw(StaticMesh mesh, int instances) {
        if (!Require.present("mesh", mesh).data().format().equals(description.format())) {
            throw fault("has another vertex format than the mesh " + mesh);
        }
        record(mesh, 0, instances);
    }

    private void record(StaticMesh geometry, int vertices, int instances) {
        Surface surface = context.toWrite(target);
        Assets.Material material = context.shop.assets.material(owner);
        Assets.Needs needs = material.needs;
        if (Require.within("instances", instances, 0, MAX_INSTANCES) == 0 || needs == null) {
            return;
        }
        if (geometry == null && !needs.attributes().isEmpty()) {
            throw fault("has vertex inputs, and so needs a mesh");
        }
        boolean isOpaque = description.transparency() == ShaderMaterial.Transparency.OPAQUE;
        if (!isOpaque && !surface.color.blends()) {
            throw fault("blends, which " + target + " cannot do in floats of 32 bits");
        }
        boolean usesDepth = description.depthWrite() || description.depthTest() != ShaderMaterial.DepthTest.NONE;
        if (usesDepth && !surface.hasDepth()) {
            throw fault("uses depth, and " + target + " has none");
        }
        Image depth = usesDepth ? surface.depth : Image.ABSENT;
        List<Recorder.Input> inputs;
        List<Recorder.Block> values;
        try {
            inputs = inputs(needs, surface.color, depth);
            values = blocks(needs, surface.color);
        } catch (IllegalArgumentException misfit) {
            if (!material.isReloaded) {
                throw misfit;
            }
            // The fault is likely a pack's or an edit's, and the next reload may mend it.
            material.needs = null;
            material.fail(misfit.getMessage());
            return;
        }
        int mesh = geometry == null ? 0 : context.shop.assets.meshId(geometry);
        boolean covers = vertices >= 3
                && description.mode() != VertexFormat.Mode.LINES
                && description.vertex().name().equals(COVERING_SHADER);
        if (covers && isOpaque && !needs.discards() && !surface.hasDepth()) {
            surface.start = null;
        }
        material.aboutToDraw();
        context.shop.recorder.draw(new Recorder.Draw(
                surface.started().color, depth, material.id, mesh, vertices, instances, inputs, values));
        context.wrote(target);
    }

    private List<Recorder.Input> inputs(Assets.Needs needs, Image color, Image depth) {
        requireKnown(textures.keySet(), needs.textures()::contains);
        List<Recorder.Input> inputs = new ArrayList<>();
        for (String name : needs.textures()) {
            Texture texture = textures.get(name);
            if (texture == null) {
                String advice = description.shaderToy() ? "; a project with buffers needs a render graph" : "";
                throw fault("reads " + name + ", but no texture is bound to it" + advice);
            }
            inputs.add(new Recorder.Input(context.toRead(texture.view, color, depth), texture.sampling));
        }
        return inputs;
    }

    private List<Recorder.Block> blocks(Assets.Needs needs, Image color) {
        requireKnown(
                blocks.keySet(),
                name -> needs.blocks().stream().anyMatch(it -> it.name().equals(name)));
        List<Recorder.Block> values = new ArrayList<>();
        for (Assets.Block block : needs.blocks()) {
            UniformBytes given = block.loose().isEmpty() ? valuesOf(block.name(), color) : gather(block);
            int size = given.bytes().length;
            if (given.isArray() ? size != block.bytes() : size < block.bytes()) {
                throw fault("has " + block.bytes() + " bytes in " + block.name() + ", but " + given.label() + " has "
                        + size);
            }
            values.add(new Recorder.Block(given.bytes(), given.length(), block.bytes()));
        }
        return values;
    }

    private UniformBytes valuesOf(String block, Image color) {
        if (blocks.containsKey(block)) {
            return blocks.get(block);
        }
        return (UniformBytes)
                switch (block) {
                    case Shot.BLOCK -> context.shot.blockFor(color);
                    case ShaderToyUniforms.BLOCK -> SHADER_TOY.upload(ShaderToyUniforms.of(context, target));
                    default -> throw fault("reads the block " + block + ", but no values are bound to it");
                };
    }

    private UniformBytes gather(Assets.Block block) {
        ByteBuffer bytes = ByteBuffer.allocate(block.bytes()).order(ByteOrder.nativeOrder());
        for (Assets.LooseUniform uniform : block.loose()) {
            int[] offsets = uniform.offsets();
            boolean isSizes = description.shaderToy() && uniform.name().equals(CHANNEL_SIZES);
            float[] values = isSizes ? channelSizes() : loose.getOrDefault(uniform.name(), new float[offsets.length]);
            if (values.length != offsets.length) {
                throw fault("has " + offsets.length + " numbers in " + uniform.name() + ", not " + values.length);
            }
            for (int i = 0; i < offsets.length; i++) {
                bytes.putInt(offsets[i], uniform.isFloat() ? Float.floatToRawIntBits(values[i]) : (int) values[i]);
            }
        }
        return new UniformBytes(block.name(), bytes.array(), block.bytes(), false);
    }

    private float[] channelSizes() {
        FloatBuffer sizes = FloatBuffer.allocate(3 * CHANNELS);
        for (int channel = 0; channel < CHANNELS; channel++) {
            Texture texture = textures.get("iChannel" + channel);
            Image image = texture == null ? Image.ABSENT : context.toRead(texture.view, null, null);
            sizes.put(image.width()).put(image.height()).put(1);
        }
        return sizes.array();
    }

    private void requireKnown(Set<String> bound, Predicate<String> isUsed) {
        for (String name : bound) {
            if (!description.declared().contains(name) && !isUsed.test(name)) {
                throw fault("neither declares nor uses " + name);
            }
        }
    }

    private IllegalArgumentException fault(String what) {
        return new IllegalArgumentException("the material " + owner + " " + what);
    }
}
