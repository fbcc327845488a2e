package dev.ferrolux.reference;

import dev.ferrolux.sandbox.scene.SceneShadows;
import dev.ferrolux.sandbox.world.block.Box;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The "Light" section of the lighting model, for one light. */
final class Emitter {
    private final Light light;
    private final Vector3dc radiance;
    private final double cosOuter;
    private final double coneSoftness;
    /** Null if it casts none. */
    private final Shadow shadow;

    Emitter(Light light, Vector3dc eye, DepthImage image, List<Box> entities) {
        this.light = light;
        radiance = light.radianceSeenFrom(eye);
        cosOuter = light.cosOuter();
        coneSoftness = light.coneSoftness();
        SceneShadows shadows = light.spec().shadows();
        shadow = shadows == null
                ? null
                : switch (shadows.mode()) {
                    case WORLD -> new WorldShadow(light, entities);
                    case SCREEN -> new ScreenShadow(shadows.samples(), light.shadowBias(), image, eye);
                };
    }

    /** False only if it lights nothing within {@code radius} of {@code centre}. */
    boolean mayReach(Vector3dc centre, double radius) {
        return Colours.sum(radiance) > 0
                && light.sourceFor(centre).distance(centre) < light.spec().reach() + radius;
    }

    /** Adds its light to {@code sum}, and says whether the receiver is within its reach and cone. */
    boolean shine(Receiver receiver, Terrain.Reader terrain, Vector3d sum) {
        Vector3dc source = light.sourceFor(receiver.position());
        double distance = source.distance(receiver.position());
        double x = distance / light.spec().reach();
        if (x >= 1) {
            return false;
        }
        Vector3d toSource = source.sub(receiver.position(), new Vector3d()).div(Math.max(distance, 1e-9));
        double t = Math.clamp((-toSource.dot(light.direction()) - cosOuter) / coneSoftness, 0, 1);
        double window = 1 - x * x;
        double falloff = window * window * window / (1 + 8 * x * x);
        double facing = receiver.diffuse() ? 0.5 : Math.max(receiver.normal().dot(toSource), 0);
        double amount = receiver.weight() * falloff * facing * t * t * (3 - 2 * t);
        if (amount > 0) {
            Vector3d passed = new Vector3d(1);
            if (shadow != null) {
                passed.lerp(
                        shadow.transmittance(receiver, source, terrain),
                        light.spec().shadows().strength());
            }
            sum.fma(amount, passed.mul(radiance));
        }
        return t > 0;
    }
}
