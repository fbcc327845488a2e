package dev.ferrolux.ingame.effects;

import static org.lwjgl.opengl.GL33C.*;

import dev.ferrolux.shim.effects.EffectMail;
import dev.ferrolux.shim.effects.client.EffectPass;
import dev.ferrolux.shim.frame.View;
import dev.ferrolux.shim.jni.NativeEngine;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import net.minecraft.client.Minecraft;
import net.minecraft.resources.Identifier;
import net.minecraft.world.phys.Vec3;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.lwjgl.opengl.GL;

/** A second engine that draws into textures of its own, for conventions that this version of the game does not use. */
final class OwnEngine {
    static final int SIDE = 32;

    private OwnEngine() {}

    /** Looks south from the origin at a frame whose left half is a wall 10 blocks away. Returns its ARGB pixels. */
    static int[] draw(Map<String, String> effects, boolean reversedDepth, boolean zeroToOne) {
        View view = new View();
        view.level = Minecraft.getInstance().level;
        view.camera = Vec3.ZERO;
        view.hasSky = true;
        view.reversedDepth = reversedDepth;
        view.zeroToOne = zeroToOne;
        Matrix4f projection = new Matrix4f()
                .setPerspective(1, 1, reversedDepth ? 768 : 0.05f, reversedDepth ? 0.05f : 768, zeroToOne);
        projection.get(view.projection);
        new Matrix4f().rotationY((float) Math.PI).get(view.rotation);
        float wall = projection.transformProject(new Vector3f(0, 0, -10)).z;
        float[] depth = new float[SIDE * SIDE];
        for (int i = 0; i < depth.length; i++) {
            depth[i] = i % SIDE >= SIDE / 2 ? reversedDepth ? 0 : 1 : zeroToOne ? wall : (wall + 1) / 2;
        }
        int bound = glGetInteger(GL_TEXTURE_BINDING_2D);
        IntStream.of(GL_UNPACK_ROW_LENGTH, GL_PACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS)
                .forEach(name -> glPixelStorei(name, 0));
        view.textures[View.COLOR] = texture(GL_RGBA8, GL_RED, new float[depth.length]);
        view.textures[View.DEPTH] =
                texture(reversedDepth ? GL_DEPTH_COMPONENT32F : GL_DEPTH_COMPONENT32, GL_DEPTH_COMPONENT, depth);
        Arrays.fill(view.size, SIDE);

        long engine = NativeEngine.create();
        NativeEngine.attachGl(engine, GL.getFunctionProvider()::getFunctionAddress);
        EffectMail mail = new EffectMail();
        EffectPass pass = new EffectPass(engine, mail, null);
        pass.open();
        for (String id : effects.keySet()) {
            mail.define(Identifier.parse(id), effects.get(id));
            mail.client().play(Identifier.parse(id));
        }
        pass.collect();
        pass.draw(view);
        NativeEngine.destroy(engine);

        int[] pixels = new int[depth.length];
        glBindTexture(GL_TEXTURE_2D, view.textures[View.COLOR]);
        glGetTexImage(GL_TEXTURE_2D, 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
        glBindTexture(GL_TEXTURE_2D, bound);
        glDeleteTextures(view.textures);
        return pixels;
    }

    private static int texture(int internalFormat, int format, float[] texels) {
        int name = glGenTextures();
        glBindTexture(GL_TEXTURE_2D, name);
        glTexImage2D(GL_TEXTURE_2D, 0, internalFormat, SIDE, SIDE, 0, format, GL_FLOAT, texels);
        return name;
    }
}
