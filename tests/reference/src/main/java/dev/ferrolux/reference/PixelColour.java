package dev.ferrolux.reference;

import dev.ferrolux.sandbox.render.Fog;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One pixel of the game's frame, taken out of its fog: the "Albedo" and "Blend" sections of the lighting model. */
final class PixelColour {
    private final Vector3dc frame;
    /** The share of the surface that the fog lets through. */
    private final double clearness;

    private final Vector3dc beforeFog;

    PixelColour(int rgb, Fog fog, Vector3dc fromCamera) {
        double cylindrical = Math.max(Math.hypot(fromCamera.x(), fromCamera.z()), Math.abs(fromCamera.y()));
        double thickest = Math.max(
                ramp(fromCamera.length(), fog.environmentalStart(), fog.environmentalEnd()),
                ramp(cylindrical, fog.renderDistanceStart(), fog.renderDistanceEnd()));
        double amount = Math.min(thickest * fog.colour().w(), 0.99);
        frame = Colours.of(rgb);
        clearness = 1 - amount;
        beforeFog = new Vector3d(
                        fog.colour().x(), fog.colour().y(), fog.colour().z())
                .mul(-amount)
                .add(frame)
                .div(clearness)
                .max(new Vector3d(0))
                .min(new Vector3d(1));
    }

    Vector3d albedo(Vector3dc illumination, Vector3dc mapColour) {
        double level = 1 / (255 * clearness);
        Vector3d guess = mapColour.mul(illumination, new Vector3d());
        guess.mul((Colours.sum(beforeFog) + 1.5 * level) / (Colours.sum(guess) + 1.5 / 255));
        return guess.max(new Vector3d(-0.6 * level).add(beforeFog))
                .min(new Vector3d(0.6 * level).add(beforeFog))
                .min(new Vector3d(Colours.largest(illumination)))
                .div(illumination);
    }

    int lit(Vector3dc albedo, Vector3dc light) {
        Vector3d sum = albedo.mul(albedo, new Vector3d()).mul(light).fma(beforeFog, beforeFog);
        sum.set(Math.sqrt(sum.x), Math.sqrt(sum.y), Math.sqrt(sum.z));
        double peak = Colours.largest(sum);
        double room = 1 - Math.max(0.6, Colours.largest(beforeFog));
        double over = Math.max(peak - (1 - room), 0);
        sum.mul((peak - over + over * room / (room + over + 1e-6)) / Math.max(peak, 1e-6))
                .max(beforeFog);
        return Colours.pack(sum.sub(beforeFog).mul(clearness).add(frame));
    }

    private static double ramp(double distance, double start, double end) {
        if (distance <= start) {
            return 0;
        }
        return distance >= end ? 1 : (distance - start) / (end - start);
    }
}
