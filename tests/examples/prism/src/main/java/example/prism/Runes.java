package example.prism;

import static example.prism.Prism.id;

import dev.ferrolux.api.render.client.DrawPass;
import dev.ferrolux.api.render.client.EffectBatch;
import dev.ferrolux.api.render.client.EffectBatchRenderer;
import dev.ferrolux.api.render.client.FerroluxRenderSystem;
import dev.ferrolux.api.render.client.InstanceBuffer;
import dev.ferrolux.api.render.client.RegistrationHandle;
import dev.ferrolux.api.render.client.RenderContext;
import dev.ferrolux.api.render.client.RenderStage;
import dev.ferrolux.api.render.client.ShaderMaterial;
import dev.ferrolux.api.render.client.Std140Builder;
import dev.ferrolux.api.render.client.mesh.MeshPrimitives;
import dev.ferrolux.api.render.client.mesh.StaticMesh;
import java.util.List;
import java.util.Random;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;

/** A sheet of 10,000 glowing runes above the player, which terrain hides. */
final class Runes implements EffectBatchRenderer<Runes.Rune> {
    record Rune(Vec3 position, int strokes) {}

    private static final int SIDE = 100;
    private static final double HEIGHT = 8;

    private final StaticMesh quad = StaticMesh.upload("prism rune", MeshPrimitives.quad(0.75f, 0.75f));
    private final ShaderMaterial material = ShaderMaterial.builder(id("rune"))
            .shaders(id("core/rune"))
            .transparency(ShaderMaterial.Transparency.ADDITIVE)
            .depth(ShaderMaterial.DepthTest.NEARER_OR_EQUAL, false)
            .build();
    private final InstanceBuffer<Rune> instances = new InstanceBuffer<>("prism runes", 16, 1024, this::encode);
    private Vec3 camera;

    static RegistrationHandle start(Level level, Vec3 feet) {
        EffectBatch<Rune> batch = FerroluxRenderSystem.register(id("runes"), RenderStage.END_MAIN, 50, new Runes());
        Random random = new Random(1);
        for (int i = 0; i < SIDE * SIDE; i++) {
            batch.spawn(level, new Rune(feet.add(i % SIDE - SIDE / 2, HEIGHT, i / SIDE - SIDE / 2), random.nextInt()));
        }
        return batch;
    }

    @Override
    public void render(RenderContext context, List<Rune> runes) {
        camera = context.camera().position();
        DrawPass pass = context.pass(context.main(), material);
        instances.drawBatches(runes, batch -> {
            batch.bind(pass, "Instances");
            quad.draw(pass, batch.count());
        });
    }

    @Override
    public void close() {
        quad.close();
        material.close();
    }

    private void encode(Std140Builder out, Rune rune) {
        Vec3 at = rune.position().subtract(camera);
        out.putVec3((float) at.x, (float) at.y, (float) at.z).putInt(rune.strokes());
    }
}
