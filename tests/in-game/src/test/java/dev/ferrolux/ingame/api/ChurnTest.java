package dev.ferrolux.ingame.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.api.render.light.PointLight;
import dev.ferrolux.api.render.light.client.PointLightHandle;
import dev.ferrolux.ingame.harness.Picture;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.Test;

class ChurnTest extends OnTheFloor {
    private static final int THREADS = 8;
    private static final int SLOTS = 24;
    private static final int BURST = 200;

    /** Also stands for its level. */
    private volatile Entity carrier;

    private volatile boolean stop;

    @Test
    void eightThreadsChurningThroughWorldChangesLoseNothingAndLeakNothing() {
        AtomicReferenceArray<PointLightHandle> shared = new AtomicReferenceArray<>(SLOTS);
        Queue<WeakReference<PointLightHandle>> everyHandle = new ConcurrentLinkedQueue<>();
        carrier = floor.ghost(0, 0);
        CompletableFuture<Void> threads = onThreads(seed -> churn(new Random(seed), shared, everyHandle));
        for (int frame = 1; frame < 50; frame++) {
            floor.after(1);
            if (frame % 10 == 0) {
                if (frame % 20 == 0) {
                    floor.leave();
                }
                floor.rejoin();
                carrier = floor.ghost(0, 0);
            }
        }
        stop = true;
        threads.join();

        assertFrameShowsExactly(shared);
        IntStream.range(0, SLOTS).forEach(slot -> shared.set(slot, null));
        System.gc();
        assertTrue(everyHandle.size() > 1000, "the threads hardly ran");
        assertEquals(
                0, everyHandle.stream().filter(handle -> !handle.refersTo(null)).count(), "handles still held");
    }

    @Test
    void noUpdateIsLostAndTheLastOneIsDrawn() {
        int steps = 8192;
        PointLightHandle handle = floor.add(Floor.lamp(-4, 0));
        CompletableFuture<Void> threads = onThreads(seed -> {
            for (int step = 0; step < steps; step++) {
                handle.update(light -> light.at(light.position().add(1.0 / steps, 0, 0)));
            }
        });
        while (!threads.isDone()) {
            floor.frame();
        }
        threads.join();
        assertEquals(Floor.lamp(4, 0), handle.light());
        floor.frame().assertCentredAt(4, 0);
    }

    private void churn(
            Random random,
            AtomicReferenceArray<PointLightHandle> shared,
            Queue<WeakReference<PointLightHandle>> everyHandle) {
        for (int step = 1; !stop; step++) {
            int slot = random.nextInt(SLOTS);
            PointLight light = Floor.lamp(random.nextDouble(-10, 10), random.nextDouble(-4, 4));
            PointLightHandle handle = shared.get(slot);
            Entity entity = carrier;
            switch (handle == null ? 0 : random.nextInt(12)) {
                case 0, 1, 2 -> {
                    PointLightHandle added = slot == 0
                            ? lights.attach(entity.level(), entity, new Vec3(0, 1, 0), light)
                            : lights.add(entity.level(), light);
                    everyHandle.add(new WeakReference<>(added));
                    PointLightHandle replaced = shared.getAndSet(slot, added);
                    if (replaced != null) {
                        replaced.close();
                    }
                }
                case 3 -> handle.close();
                case 4 -> handle.renew();
                case 5 -> assertTrue(lights.size() >= 0 && lights.stats().rendered() >= 0);
                case 6, 7, 8 -> handle.update(old -> old.brightness(0.5f + slot / 20f));
                default -> handle.set(light);
            }
            if (step % BURST == 0) {
                LockSupport.parkNanos(2_000_000);
            }
        }
    }

    /** The frame must equal one of fresh lights with the descriptions that the live handles report. */
    private void assertFrameShowsExactly(AtomicReferenceArray<PointLightHandle> shared) {
        Picture churned = floor.settled().after();
        List<PointLight> alive = new ArrayList<>();
        for (int slot = 0; slot < SLOTS; slot++) {
            PointLightHandle handle = shared.get(slot);
            if (handle.isAlive()) {
                alive.add(slot == 0 ? handle.light().at(Floor.lamp(0, 0).position()) : handle.light());
            }
        }
        assertTrue(alive.size() > 1);
        assertEquals(alive.size(), lights.size());
        assertEquals(alive.size(), lights.stats().active());

        IntStream.range(0, SLOTS).forEach(slot -> shared.get(slot).close());
        floor.frame().assertDark();
        assertEquals(0, lights.size());
        alive.forEach(floor::add);
        churned.assertCloseTo(floor.settled().after(), 2, 0);
    }

    private static CompletableFuture<Void> onThreads(IntConsumer work) {
        return CompletableFuture.allOf(IntStream.range(0, THREADS)
                .mapToObj(index -> CompletableFuture.runAsync(
                        () -> work.accept(index), Thread.ofPlatform().daemon()::start))
                .toArray(CompletableFuture[]::new));
    }
}
