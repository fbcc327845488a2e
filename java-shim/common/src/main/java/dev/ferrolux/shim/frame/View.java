package dev.ferrolux.shim.frame;

import dev.ferrolux.shim.jni.Channel;
import dev.ferrolux.shim.jni.Wire;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.world.phys.Vec3;

/**
 * One view of a level, just drawn by the game, in terms that are the same for every game version. One object is filled
 * again for each view. The fields are those of {@code View} and {@code Draw} in {@code wire.rs}.
 */
public final class View {
    public static final int COLOR = 0;
    public static final int DEPTH = 1;
    public static final int LIGHTMAP = 2;

    public final float[] projection = new float[16];
    public final float[] rotation = new float[16];
    public final float[] fogColor = new float[4];
    public final float[] fogEnvironmental = new float[2];
    public final float[] fogRenderDistance = new float[2];
    public final float[] faceShade = new float[6];
    public final float[] skyAngles = new float[3];
    public final int[] textures = new int[3];
    public final int[] textureSerials = new int[3];
    public final int[] size = new int[2];
    public ClientLevel level;
    public Vec3 camera;
    public float partialTick;
    public boolean reversedDepth;
    public boolean zeroToOne;
    public boolean hasSky;
    public boolean showsHand;
    public float sunPathTilt;
    public int ordinal;

    /** The game time of the player's level, whichever level this view shows. */
    public double clock;

    public void writeView(Channel out, int levelId) {
        int flags = (reversedDepth ? Wire.View.REVERSED_DEPTH : 0)
                | (zeroToOne ? Wire.View.ZERO_TO_ONE : 0)
                | (showsHand ? Wire.View.SHOWS_HAND : 0);
        out.begin(Wire.View.TAG, Wire.View.BYTES)
                .putDoubles(Wire.View.CAMERA_AT, camera)
                .putFloats(Wire.View.PROJECTION_AT, projection)
                .putFloats(Wire.View.VIEW_AT, rotation)
                .putFloats(Wire.View.FOG_COLOR_AT, fogColor)
                .putFloats(Wire.View.FOG_ENVIRONMENTAL_AT, fogEnvironmental)
                .putFloats(Wire.View.FOG_RENDER_DISTANCE_AT, fogRenderDistance)
                .putFloats(Wire.View.FACE_SHADE_AT, faceShade)
                .putFloats(Wire.View.SKY_ANGLES_AT, skyAngles)
                .putInt(Wire.View.LEVEL_AT, levelId)
                .putInt(Wire.View.ORDINAL_AT, ordinal)
                .putInt(Wire.View.FLAGS_AT, flags);
    }

    public void writeDraw(Channel out) {
        out.begin(Wire.Draw.TAG, Wire.Draw.BYTES)
                .putInts(Wire.Draw.TEXTURES_AT, textures)
                .putInts(Wire.Draw.SERIALS_AT, textureSerials)
                .putInts(Wire.Draw.SIZE_AT, size);
    }
}
