/* Every key, once: both what it does and what the help says of it. */
#pragma once

#include "live/session.h"

#include <stddef.h>
#include <stdint.h>

enum { BINDING_MAX_KEYS = 4 };

typedef enum { IN_EVERY_SCENE, WITH_CAMERA, WITHOUT_CAMERA, IN_KIOSK, OUTSIDE_KIOSK } BindingScope;

typedef struct {
    const char *label; /* of its keys in the help; NULL where another row or the scene covers it */
    const char *help;
    void (*act)(Session *session, int way);
    struct {
        uint32_t key;
        int way;
    } keys[BINDING_MAX_KEYS];
    BindingScope scope;
} Binding;

extern const Binding bindings[];
extern const size_t binding_count;

/* Under --once, keys may be typing that was meant for the shell, so none may lead to anything
 * lasting. */
bool binding_is_offered(const Binding *binding, const Options *options, const Player *player);

/* Does what the key is bound to, if anything. */
void bindings_press(Session *session, uint32_t key);
