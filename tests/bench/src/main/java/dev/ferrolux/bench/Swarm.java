package dev.ferrolux.bench;

import static org.lwjgl.opengl.GL33C.*;

import dev.ferrolux.api.render.client.DrawPass;
import dev.ferrolux.api.render.client.InstanceBuffer;
import dev.ferrolux.api.render.client.RegistrationHandle;
import dev.ferrolux.api.render.client.RenderStage;
import dev.ferrolux.api.render.client.ShaderMaterial;
import dev.ferrolux.api.render.client.mesh.MeshData;
import dev.ferrolux.api.render.client.mesh.MeshPrimitives;
import dev.ferrolux.api.render.client.mesh.StaticMesh;
import dev.ferrolux.api.render.client.post.FerroluxPostProcessing;
import dev.ferrolux.bench.gl.Framebuffer;
import dev.ferrolux.bench.gl.Program;
import dev.ferrolux.sandbox.render.FrameTarget;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector4f;
import org.lwjgl.BufferUtils;

/** Small quads, each with a matrix and a colour, that are encoded anew in every frame, 256 to a batch. */
final class Swarm implements Workload {
    private static final int STRIDE = 80;
    private static final int CAPACITY = 256;
    private static final int RING_BUFFERS = 3;
    private static final MeshData QUAD = MeshPrimitives.quad(1, 1);

    /** Where plain LWJGL puts the batches. */
    enum Storage {
        /** As Nebulon describes, on a ring like the game's: three mapped buffers, each with a fence. */
        RING,
        /** As fast as we could make it: a buffer for each batch, so that nothing waits. */
        OWN_BUFFERS
    }

    private record Instance(Matrix4f transform, Vector4f color) {}

    private final List<Instance> instances;
    private final Storage storage;
    private final int mostDrawn;
    private final long[] fences = new long[RING_BUFFERS];
    private final ByteBuffer bytes = BufferUtils.createByteBuffer(STRIDE * CAPACITY);
    private Program program;
    private int vertexArray;
    private int[] blocks;

    /** @param drawsAll if false, one quad of each batch is drawn, which leaves out nearly all of the driver's work */
    Swarm(int count, Storage storage, boolean drawsAll) {
        this.storage = storage;
        mostDrawn = drawsAll ? CAPACITY : 1;
        Random random = new Random(1);
        instances = Stream.generate(() -> new Instance(
                        new Matrix4f()
                                .translation(random.nextFloat(-1, 1), random.nextFloat(-1, 1), 0.5f)
                                .rotateZ(random.nextFloat())
                                .scale(0.004f),
                        new Vector4f(random.nextFloat(), random.nextFloat(), 1, 1)))
                .limit(count)
                .toList();
    }

    @Override
    public RegistrationHandle register() {
        StaticMesh quad = StaticMesh.upload("quad", QUAD);
        ShaderMaterial material = Workload.material("swarm", List.of()).build();
        InstanceBuffer<Instance> buffer = new InstanceBuffer<>(
                "swarm",
                STRIDE,
                CAPACITY,
                (out, it) -> out.putMat4f(it.transform).putVec4(it.color));
        return FerroluxPostProcessing.register(Workload.id("swarm"), RenderStage.END_MAIN, 0, context -> {
            DrawPass pass = context.pass(context.main(), material);
            buffer.drawBatches(instances, batch -> {
                batch.bind(pass, "Instances");
                quad.draw(pass, Math.min(batch.count(), mostDrawn));
            });
        });
    }

    @Override
    public void drawPlainly(FrameTarget frame) {
        if (program == null) {
            create();
        }
        for (int first = 0; first < instances.size(); first += CAPACITY) {
            int count = Math.min(CAPACITY, instances.size() - first);
            int slot = first / CAPACITY % blocks.length;
            glBindBufferBase(GL_UNIFORM_BUFFER, 0, blocks[slot]);
            if (storage == Storage.RING) {
                await(fences[slot]);
                int access = GL_MAP_WRITE_BIT | GL_MAP_UNSYNCHRONIZED_BIT;
                encode(first, count, glMapBufferRange(GL_UNIFORM_BUFFER, 0, count * STRIDE, access));
                glUnmapBuffer(GL_UNIFORM_BUFFER);
            } else {
                glBufferSubData(GL_UNIFORM_BUFFER, 0, encode(first, count, bytes.limit(count * STRIDE)));
            }
            new Framebuffer(frame.framebuffer(), frame.width(), frame.height()).bind();
            program.use();
            glBindVertexArray(vertexArray);
            glDrawElementsInstanced(GL_TRIANGLES, 6, GL_UNSIGNED_INT, 0, Math.min(count, mostDrawn));
            if (storage == Storage.RING) {
                fences[slot] = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
            }
        }
    }

    private ByteBuffer encode(int first, int count, ByteBuffer out) {
        for (int i = 0; i < count; i++) {
            Instance instance = instances.get(first + i);
            instance.transform.get(i * STRIDE, out);
            instance.color.get(i * STRIDE + 16 * Float.BYTES, out);
        }
        return out;
    }

    private static void await(long fence) {
        if (fence != 0) {
            glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, Long.MAX_VALUE);
            glDeleteSync(fence);
        }
    }

    private void create() {
        program = new Program("swarm.vert", "swarm.frag", List.of());
        blocks = IntStream.range(0, storage == Storage.RING ? RING_BUFFERS : Math.ceilDiv(instances.size(), CAPACITY))
                .map(batch -> Workload.uniformBuffer(STRIDE * CAPACITY))
                .toArray();
        vertexArray = glGenVertexArrays();
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ARRAY_BUFFER, glGenBuffers());
        glBufferData(GL_ARRAY_BUFFER, QUAD.vertices(), GL_STATIC_DRAW);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, glGenBuffers());
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, QUAD.indices(), GL_STATIC_DRAW);
        glEnableVertexAttribArray(0);
        glVertexAttribPointer(0, 3, GL_FLOAT, false, QUAD.format().floats() * Float.BYTES, 0);
    }
}
