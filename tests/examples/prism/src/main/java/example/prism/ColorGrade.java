package example.prism;

import static example.prism.Prism.id;

import dev.ferrolux.api.render.client.RegistrationHandle;
import dev.ferrolux.api.render.client.RenderStage;
import dev.ferrolux.api.render.client.composite.FerroluxCompositor;
import dev.ferrolux.api.render.client.composite.FullscreenCompositorPass;

/** Cool shadows and warm highlights. */
final class ColorGrade {
    private ColorGrade() {}

    static RegistrationHandle start() {
        var grade = new FullscreenCompositorPass(id("grade"), id("core/grade"));
        return FerroluxCompositor.register(id("grade"), RenderStage.END_MAIN, 200, grade);
    }
}
