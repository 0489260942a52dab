#define _GNU_SOURCE
#include <signal.h>
#include <sys/resource.h>

#include "CKeyroomSystem.h"

enum { nanoseconds_per_second = 1000000000 };

static int start_thread(pthread_t *thread, void *(*body)(void *), void *context, size_t stack_size) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stack_size);

  // A new thread inherits the mask of the one that makes it.
  sigset_t blocked, previous;
  sigemptyset(&blocked);
  sigaddset(&blocked, SIGINT);
  sigaddset(&blocked, SIGTERM);
  sigaddset(&blocked, SIGPIPE);
  pthread_sigmask(SIG_BLOCK, &blocked, &previous);
  int failure = pthread_create(thread, &attributes, body, context);
  pthread_sigmask(SIG_SETMASK, &previous, NULL);
  pthread_attr_destroy(&attributes);
  return -failure;
}

int keyroom_spawn(void *(*body)(void *), void *context, size_t stack_size) {
  pthread_t thread;
  int result = start_thread(&thread, body, context, stack_size);
  if (result == 0) pthread_detach(thread);
  return result;
}

int keyroom_run_on_threads(void *(*body)(void *), void *context, int count, size_t stack_size) {
  pthread_t threads[count];
  int started = 0, result = 0;
  while (started < count && (result = start_thread(&threads[started], body, context, stack_size)) == 0) started++;
  for (int index = 0; index < started; index++) pthread_join(threads[index], NULL);
  return started > 0 ? 0 : result;
}

#ifdef __APPLE__

void keyroom_name_thread(const char *name) { pthread_setname_np(name); }

void keyroom_lower_thread_priority(void) { pthread_set_qos_class_self_np(QOS_CLASS_UTILITY, 0); }

void keyroom_condition_init(pthread_cond_t *condition) { pthread_cond_init(condition, NULL); }

void keyroom_condition_wait(pthread_cond_t *condition, pthread_mutex_t *mutex, int64_t nanoseconds) {
  struct timespec span = {nanoseconds / nanoseconds_per_second, nanoseconds % nanoseconds_per_second};
  pthread_cond_timedwait_relative_np(condition, mutex, &span);
}

#else

void keyroom_name_thread(const char *name) { pthread_setname_np(pthread_self(), name); }

// On Linux a nice value belongs to the calling thread, not to its process.
void keyroom_lower_thread_priority(void) { setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 5); }

void keyroom_condition_init(pthread_cond_t *condition) {
  pthread_condattr_t attributes;
  pthread_condattr_init(&attributes);
  pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
  pthread_cond_init(condition, &attributes);
  pthread_condattr_destroy(&attributes);
}

void keyroom_condition_wait(pthread_cond_t *condition, pthread_mutex_t *mutex, int64_t nanoseconds) {
  int64_t end = keyroom_monotonic_nanoseconds() + nanoseconds;
  struct timespec deadline = {end / nanoseconds_per_second, end % nanoseconds_per_second};
  pthread_cond_timedwait(condition, mutex, &deadline);
}

#endif
