/* A V4L2 webcam at /dev/video63, for LD_PRELOAD. It stands in for the kernel alone, so that the real enumerator
 * and OpenCV's real driver are what is tested. Every frame is the JPEG that WEBCAM_JPEG names. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <linux/videodev2.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { BUFFER = 1 << 22, BUFFERS = 4 };

static int memory = -1; /* a file in memory, which `mmap` and `select` accept as they would the device */
static ino_t inode;
static unsigned jpeg_size, next_buffer;
static int autofocus = 1;
static struct v4l2_pix_format format = {.width = 640, .height = 480, .pixelformat = V4L2_PIX_FMT_YUYV};

static int open_device(void) {
    if (memory < 0) {
        static char jpeg[BUFFER];
        struct stat status;
        int file = openat(AT_FDCWD, getenv("WEBCAM_JPEG"), O_RDONLY);
        jpeg_size = read(file, jpeg, BUFFER);
        close(file);
        memory = memfd_create("webcam", 0);
        for (int i = 0; i < BUFFERS; i++) pwrite(memory, jpeg, BUFFER, i * BUFFER);
        fstat(memory, &status);
        inode = status.st_ino;
    }
    return dup(memory);
}

int open(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    int mode = va_arg(rest, int);
    va_end(rest);
    return strcmp(path, "/dev/video63") ? openat(AT_FDCWD, path, flags, mode) : open_device();
}
int open64(const char *path, int flags, ...) __attribute__((alias("open")));

static int control(unsigned request, void *argument) {
    struct v4l2_capability *capability = argument;
    struct v4l2_pix_format *asked = &((struct v4l2_format *)argument)->fmt.pix;
    struct v4l2_buffer *buffer = argument;
    struct v4l2_control *setting = argument;
    switch (request) {
    case VIDIOC_QUERYCAP:
        capability->capabilities = capability->device_caps = V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_STREAMING;
        return 0;
    case VIDIOC_S_FMT:
        format.width = asked->width, format.height = asked->height;
        if (asked->pixelformat == V4L2_PIX_FMT_MJPEG || asked->pixelformat == V4L2_PIX_FMT_YUYV)
            format.pixelformat = asked->pixelformat;
        /* fall through */
    case VIDIOC_G_FMT:
        *asked = format;
        return 0;
    case VIDIOC_DQBUF:
        buffer->index = next_buffer++ % BUFFERS;
        /* fall through */
    case VIDIOC_QUERYBUF:
        buffer->length = BUFFER, buffer->m.offset = buffer->index * BUFFER, buffer->bytesused = jpeg_size;
        return 0;
    case VIDIOC_G_CTRL:
        setting->value = autofocus;
        return setting->id == V4L2_CID_FOCUS_AUTO ? 0 : (errno = EINVAL, -1);
    case VIDIOC_S_CTRL:
        if (setting->id == V4L2_CID_FOCUS_AUTO) dprintf(2, "autofocus %d\n", autofocus = setting->value);
        return 0;
    default:
        return 0;
    }
}

int ioctl(int file, unsigned long request, ...) {
    struct stat status;
    va_list rest;
    va_start(rest, request);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    int ours = memory >= 0 && fstat(file, &status) == 0 && status.st_ino == inode;
    return ours ? control(request, argument) : syscall(SYS_ioctl, file, request, argument);
}
