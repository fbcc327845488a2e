package dev.ferrolux.shim.toolbox;

import dev.ferrolux.api.render.client.ShaderMaterial;
import dev.ferrolux.api.render.client.mesh.MeshData;
import dev.ferrolux.api.render.client.mesh.StaticMesh;
import dev.ferrolux.shim.Log;
import dev.ferrolux.shim.effects.Json;
import dev.ferrolux.shim.guard.Hazard;
import dev.ferrolux.shim.jni.NativeToolbox;
import dev.ferrolux.shim.jni.Wire;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import net.minecraft.client.Minecraft;
import net.minecraft.resources.Identifier;
import net.minecraft.server.packs.resources.Resource;

/** The engine's copies of other mods' shaders, meshes, pictures and float targets. */
final class Assets {
    /** What a material's shaders need: {@code Interface} in the engine. */
    record Needs(List<Block> blocks, List<String> textures, List<Object> attributes, boolean discards) {}

    record Block(String name, int bytes, List<LooseUniform> loose) {}

    record LooseUniform(String name, boolean isFloat, int[] offsets) {}

    static final class Material {
        final int id;
        final ShaderMaterial.Description description;
        /** Null until its shaders have compiled once. */
        Needs needs;
        /** Null if they compiled the last time. */
        String error;
        /** Whether its shaders have replaced earlier ones. */
        boolean isReloaded;

        private boolean hasDrawn;

        private Material(int id, ShaderMaterial.Description description) {
            this.id = id;
            this.description = description;
        }

        /** Many drivers finish compiling a shader only when it is first used. */
        void aboutToDraw() {
            if (!hasDrawn) {
                hasDrawn = true;
                Hazard.DRAW_MATERIAL.coverFrame();
            }
        }

        void fail(String cause) {
            error = Log.oneLine(cause);
            String outcome = needs == null ? "draws nothing" : "keeps its last good shaders";
            Log.LOGGER.error("Ferrolux: the material {} {}: {}", description.id(), outcome, error);
        }

        private void accept(String newNeeds) {
            isReloaded |= needs != null || error != null;
            needs = Json.GSON.fromJson(newNeeds, Needs.class);
            error = null;
            hasDrawn = false;
        }
    }

    private static final int MAX_FILE_BYTES = 32 << 20;

    private final long engine;
    private final Recorder recorder;
    private final Residents<ShaderMaterial, Material> materials = new Residents<>(material -> forget(material.id));
    private final Residents<StaticMesh, Integer> meshes = new Residents<>(this::forget);
    private final Map<Identifier, Image> pictures = new HashMap<>();
    private int lastId;

    Assets(long engine, Recorder recorder) {
        this.engine = engine;
        this.recorder = recorder;
    }

    void frameStarted() {
        materials.releaseAbandoned();
        meshes.releaseAbandoned();
    }

    void release(Object owner) {
        materials.release(owner);
        meshes.release(owner);
    }

    /** Compiles every material now, so that none is compiled in the middle of play. */
    void reload() {
        forgetPictures();
        materials.all().forEach(this::compile);
    }

    void forgetPictures() {
        pictures.values().forEach(picture -> forget(picture.serial()));
        pictures.clear();
    }

    Material material(ShaderMaterial owner) {
        Material material = materials.get(owner, absent -> new Material(++lastId, owner.description()));
        if (material.needs == null && material.error == null) {
            compile(material);
        }
        return material;
    }

    int meshId(StaticMesh owner) {
        return meshes.get(owner, absent -> upload(owner.data()));
    }

    /** One that cannot be used is logged, and is the missing texture until the next reload. */
    Image picture(Identifier file) {
        return pictures.computeIfAbsent(file, absent -> {
            try {
                return load(file.toString());
            } catch (RuntimeException e) {
                Log.LOGGER.warn("Ferrolux: the texture {} cannot be used: {}", file, Log.oneLine(e.getMessage()));
                return load("ferrolux:textures/missing.png");
            }
        });
    }

    Image targetTexture(int kind, int width, int height) {
        NativeToolbox.setTarget(engine, ++lastId, width, height, kind);
        return new Image(0, lastId, width, height, kind);
    }

    private Image load(String name) {
        byte[] file = Objects.requireNonNull(read(name), "no resource pack has it");
        int[] size = Json.GSON.fromJson(NativeToolbox.setPicture(engine, ++lastId, file), int[].class);
        return new Image(0, lastId, size[0], size[1], Wire.Image.RGBA8);
    }

    private int upload(MeshData mesh) {
        float[] vertices = mesh.vertices();
        int[] indices = mesh.indices();
        ByteBuffer vertexBytes =
                ByteBuffer.allocate(vertices.length * Float.BYTES).order(ByteOrder.nativeOrder());
        ByteBuffer indexBytes =
                ByteBuffer.allocate(indices.length * Integer.BYTES).order(ByteOrder.nativeOrder());
        vertexBytes.asFloatBuffer().put(vertices);
        indexBytes.asIntBuffer().put(indices);
        NativeToolbox.setMesh(
                engine, ++lastId, vertexBytes.array(), mesh.format().floats() * Float.BYTES, indexBytes.array());
        return lastId;
    }

    private void compile(Material material) {
        ShaderMaterial.Description it = material.description;
        byte[] description = Json.bytes(Json.object(
                "vertex", it.vertex(),
                "fragment", it.fragment(),
                "shader_toy", it.shaderToy(),
                "attributes", it.format().attributes(),
                "mode", it.mode(),
                "transparency", it.transparency(),
                "depth_test", it.depthTest(),
                "depth_write", it.depthWrite(),
                "cull", it.cull()));
        try {
            Hazard.COMPILE_MATERIAL.run(
                    () -> material.accept(NativeToolbox.setMaterial(engine, material.id, description, Assets::read)));
        } catch (RuntimeException e) {
            material.fail(e.getMessage());
        }
    }

    void forget(int id) {
        recorder.flush();
        NativeToolbox.forget(engine, id);
    }

    /** Null if no resource pack has the file. */
    private static byte[] read(String name) {
        Resource resource = Minecraft.getInstance()
                .getResourceManager()
                .getResource(Identifier.parse(name))
                .orElse(null);
        if (resource == null) {
            return null;
        }
        try (InputStream in = resource.open()) {
            byte[] bytes = in.readNBytes(MAX_FILE_BYTES + 1);
            if (bytes.length > MAX_FILE_BYTES) {
                throw new IOException("it is larger than the limit of " + (MAX_FILE_BYTES >> 20) + " MiB");
            }
            return bytes;
        } catch (IOException e) {
            throw new UncheckedIOException(name + ": " + e.getMessage(), e);
        }
    }
}
