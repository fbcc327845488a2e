package dev.ferrolux.ingame.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.api.render.client.CapabilitySupport;
import dev.ferrolux.api.render.client.FerroluxRenderSystem;
import dev.ferrolux.api.render.client.RenderCapability;
import dev.ferrolux.api.render.client.RenderQuality;
import dev.ferrolux.api.render.light.client.LightBudget;
import dev.ferrolux.api.render.light.client.LightDiagnostics;
import dev.ferrolux.api.render.light.client.LightWork;
import dev.ferrolux.api.render.light.client.PointLightHandle;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class DiagnosticsTest extends OnTheFloor {
    private static final int SCANCODE_F8 = 65;

    @Test
    void f8ShowsAndHidesTheLiveCounts() {
        lights.setBudget(new LightBudget(2, 1));
        for (int i = 0; i < 3; i++) {
            floor.add(Floor.searchlight());
        }
        PointLightHandle far = floor.add(Floor.lamp(200, 0));
        floor.settled();
        assertEquals(List.of(), floor.game().hudText());

        floor.game().pressKey(SCANCODE_F8);
        floor.after(1);
        List<String> shown = floor.game().hudText();
        far.close();
        floor.after(1);
        floor.after(1);
        List<String> later = floor.game().hudText();
        floor.game().pressKey(SCANCODE_F8);
        floor.after(1);

        assertEquals(
                List.of(
                        "Ferrolux lights, high quality",
                        "Active 4, visible 3, on screen 2",
                        "Rendered 2 of 2, fading 0",
                        "Culled by distance 1, by budget 1",
                        "Shadowed 1 of 1, culled 1"),
                shown.subList(0, 5));
        assertEquals("Active 3, visible 3, on screen 2", later.get(1));
        assertEquals(List.of(), floor.game().hudText());
    }

    @Test
    void allButIrisMappingIsOfferedAndEveryAnswerIsExplained() {
        for (RenderCapability capability : RenderCapability.values()) {
            CapabilitySupport support = FerroluxRenderSystem.capability(capability);
            assertEquals(capability != RenderCapability.IRIS_PIPELINE_MAPPING, support.available(), support::toString);
            assertFalse(support.explanation().isBlank());
        }
    }

    @Test
    void sectionsAreHeldOnlyWhileALightNeedsThem() {
        PointLightHandle handle = floor.add(Floor.searchlight());
        floor.settled();
        LightDiagnostics lit = lights.diagnostics();
        assertTrue(lit.settled() && lit.sections() > 0 && lit.gpuBytes() > 0 && lit.onScreen() == 1, lit::toString);
        handle.close();
        assertFalse(lights.diagnostics().settled());
        floor.frame();
        assertTrue(lights.diagnostics().settled());
        assertEquals(0, lights.diagnostics().sections());
    }

    @Test
    void workIsCountedInTheNextFrameAndFallsWithTheQuality() {
        assertEquals(new LightWork(0, 0, 0, 0, 0), measure());
        floor.wall("minecraft:stone");
        floor.add(Floor.searchlight());
        floor.settled();
        LightWork high = measure();
        assertEquals(192 * 96, high.pixels());
        assertTrue(high.rays() > 0 && high.lightsEvaluated() >= high.rays(), high::toString);

        FerroluxRenderSystem.setQuality(RenderQuality.LOW);
        LightWork low = measure();
        assertTrue(0 < low.samples() && low.samples() < high.samples() / 2, low + " against " + high);
    }

    private LightWork measure() {
        CompletableFuture<LightWork> work = lights.measureWork();
        assertFalse(work.isDone());
        floor.frame();
        return work.resultNow();
    }
}
