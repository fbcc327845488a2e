package dev.ferrolux.shim.lights;

import dev.ferrolux.api.render.client.CapabilitySupport;
import dev.ferrolux.api.render.client.FerroluxRenderSystem;
import dev.ferrolux.api.render.client.RenderCapability;
import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.api.render.light.client.LightBudget;
import dev.ferrolux.api.render.light.client.LightDiagnostics;
import dev.ferrolux.api.render.light.client.LightStats;
import java.util.List;
import java.util.Locale;

/** What the F8 view says. */
public final class LiveText {
    private LiveText() {}

    public static List<String> lines() {
        CapabilitySupport support = FerroluxRenderSystem.capability(RenderCapability.DYNAMIC_LIGHTS);
        if (!support.available()) {
            return List.of("Ferrolux lights", support.explanation());
        }
        LightStats stats = FerroluxLights.lights().stats();
        LightBudget budget = FerroluxLights.lights().budget();
        LightDiagnostics state = FerroluxLights.lights().diagnostics();
        return List.of(
                line(
                        "Ferrolux lights, %s quality",
                        FerroluxRenderSystem.quality().name().toLowerCase(Locale.ROOT)),
                line("Active %d, visible %d, on screen %d", stats.active(), stats.visible(), state.onScreen()),
                line("Rendered %d of %d, fading %d", stats.rendered(), budget.maxVisible(), state.fading()),
                line("Culled by distance %d, by budget %d", stats.distanceCulled(), stats.budgetCulled()),
                line(
                        "Shadowed %d of %d, culled %d",
                        stats.shadowed(), budget.maxShadowed(), stats.shadowBudgetCulled()),
                line("Sections %d, pending %d", state.sections(), state.pendingSections()),
                line("Frames %d, depth copies %d", stats.renderedFrames(), stats.depthCopies()),
                line("GPU memory %.1f MiB", state.gpuBytes() / (1024.0 * 1024.0)));
    }

    private static String line(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }
}
